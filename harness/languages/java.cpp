#include <fmt/format.h>

#include "base/text.hpp"
#include "harness/language.hpp"
#include "harness/worker_sources.hpp"

namespace shisen {
namespace {

constexpr std::uint64_t virtual_machine_mib = 256;

// Absolute, since the worker runs elsewhere. Debian's JUnit is added if it is installed.
std::string full_classpath(const BuildJob& job, const fs::path& classes) {
  std::string classpath = classes;
  for (const std::string_view entry : split(job.options.classpath, ':')) {
    if (entry.empty()) continue;
    const fs::path path = fs::absolute(entry);
    const bool every_jar = path.filename() == "*";
    if (!fs::exists(every_jar ? path.parent_path() : path)) {
      throw SetupError(fmt::format("--classpath: there is no {}", entry));
    }
    if (!every_jar) {
      classpath += ":" + path.string();
      continue;
    }
    for (const fs::directory_entry& file : fs::directory_iterator(path.parent_path())) {
      if (file.path().extension() == ".jar") classpath += ":" + file.path().string();
    }
  }
  for (const char* jar :
       {"junit4", "hamcrest", "junit-jupiter-api", "opentest4j", "apiguardian-api"}) {
    const fs::path path = fmt::format("/usr/share/java/{}.jar", jar);
    if (fs::exists(path)) classpath += ":" + path.string();
  }
  return classpath;
}

// A UTF-8 locale, for classes with Hangul names; and no files of the JVM's own in /tmp.
Launch java(const BuildJob& job, const Words& arguments) {
  Launch launch{{"java", "-XX:-UsePerfData", "-XX:+UseSerialGC",
                 "-Djava.io.tmpdir=" + job.scratch.path().string()},
                {"LC_ALL=C.UTF-8"}};
  launch.words.insert(launch.words.end(), arguments.begin(), arguments.end());
  return launch;
}

std::string_view hint_for(std::string_view errors) {
  if (contains(errors, "package org.junit")) {
    return "JUnit is missing: give its jars with --classpath, or install Debian's junit4 or junit5";
  }
  if (contains(errors, "does not exist")) return "a library is missing: give it with --classpath";
  if (contains(errors, "symbol:   class")) {
    return "a class from another file can be added with --source";
  }
  return {};
}

}  // namespace

Built build_java(const BuildJob& job) {
  require_tool("javac", "default-jdk-headless");
  require_tool("java", "default-jdk-headless");
  const fs::path classes = job.scratch.path() / "classes";
  fs::create_directory(classes);
  const std::string classpath = full_classpath(job, classes);

  // A copy, since the JVM cannot open a file whose name is not UTF-8.
  Words arguments{"-XX:TieredStopAtLevel=1",
                  job.scratch.add("ShisenBuilder.java", workers::shisenbuilder_java),
                  classes,
                  classpath,
                  fs::absolute(job.file.path).parent_path(),
                  job.scratch.add("Solution.java", read_file(job.file.path)),
                  job.file.name,
                  job.scratch.add("ShisenWorker.java", workers::shisenworker_java),
                  "ShisenWorker.java"};
  for (const std::string& source : job.options.sources) {
    arguments.insert(arguments.end(), {source, source});
  }
  const ProgramOutput result = run_program(java(job, arguments));
  if (!result.exit_status.is_success()) {
    throw compile_error(job.file, result.errors, hint_for(result.errors));
  }

  Built built{java(job, {fmt::format("-Xmx{}m", job.limits.memory_mib), "-Xss16m", "-cp", classpath,
                         "ShisenWorker"}),
              {},
              virtual_machine_mib};
  for (const std::string_view line : split(result.output, '\n')) {
    const std::string_view value = line.substr(line.find(' ') + 1);
    if (line.starts_with("class ")) built.launch.words.emplace_back(value);
    if (line.starts_with("source ")) built.other_sources.emplace_back(value);
  }
  return built;
}

}  // namespace shisen
