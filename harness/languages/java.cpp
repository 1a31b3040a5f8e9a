// Java: workers/ShisenBuilder.java compiles the file, and ShisenWorker.java calls it by reflection.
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
      throw SetupError(fmt::format("there is no {}", entry), "classpath");
    }
    for (const fs::path& file : every_jar ? files_in(path.parent_path(), ".jar") : std::set{path}) {
      classpath += ":" + file.string();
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

const char* topic_of(std::string_view errors) {
  if (contains(errors, "package org.junit")) return "junit";
  if (contains(errors, "does not exist")) return "java-library";
  return contains(errors, "symbol:   class") ? "java-class" : "";
}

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
                  fs::absolute(job.source).parent_path(),
                  job.scratch.add("Solution.java", read_file(job.source)),
                  job.name,
                  job.scratch.add("ShisenWorker.java", workers::shisenworker_java),
                  "ShisenWorker.java"};
  for (const std::string& source : job.options.sources) {
    arguments.insert(arguments.end(), {source, source});
  }
  const ProgramOutput result = run_program(java(job, arguments));
  if (!result.exit_status.is_success()) {
    throw compile_error(job, result.errors, topic_of(result.errors));
  }

  const std::string heap = fmt::format("-Xmx{}m", job.options.limits.memory_mib);
  Built built{java(job, {heap, "-Xss16m", "-cp", classpath, "ShisenWorker"}), job.options.limits};
  built.limits.runtime_mib = virtual_machine_mib;
  for (const std::string_view line : split(result.output, '\n')) {
    const std::string_view value = line.substr(line.find(' ') + 1);
    if (line.starts_with("class ")) built.launch.words.emplace_back(value);
    if (line.starts_with("source ")) built.other_sources.emplace_back(value);
  }
  return built;
}

}  // namespace

extern const Language java_language{.name = "java",
                                    .extensions = ".java",
                                    .build = build_java,
                                    .quote =
                                        [](const Board& board) {
                                          return "solution(" +
                                                 as_arguments(board, "new String[]{", "}") + ");";
                                        },
                                    .warm_up_seconds = 0.5};

}  // namespace shisen
