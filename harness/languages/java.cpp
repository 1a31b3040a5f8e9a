// Java: workers/ShisenBuilder.java compiles the file, and ShisenWorker.java calls it by reflection.
#include "harness/fingerprint.hpp"
#include "harness/language.hpp"
#include "harness/worker_sources.hpp"

namespace shisen {
namespace {

constexpr std::uint64_t virtual_machine_mib = 256;

constexpr int status_for_compile_errors = 42;  // In ShisenBuilder.java.

// Absolute, since the worker runs elsewhere. Debian's JUnit is added if it is installed.
std::string full_classpath(const BuildJob& job, const fs::path& classes, Fingerprint& fingerprint) {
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
      add_code(fingerprint, file);
    }
  }
  for (const char* jar :
       {"junit4", "hamcrest", "junit-jupiter-api", "opentest4j", "apiguardian-api"}) {
    const fs::path path = fmt::format("/usr/share/java/{}.jar", jar);
    if (fs::exists(path)) classpath += ":" + path.string();
  }
  return classpath;
}

// The JVM refuses to start with two collectors.
bool user_chose_collector() {
  for (const char* name : {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"}) {
    const char* options = std::getenv(name);
    for (const std::string_view option : split(options == nullptr ? "" : options, ' ')) {
      if (option.starts_with("-XX:+Use") && option.ends_with("GC")) return true;
    }
  }
  return false;
}

// A UTF-8 locale, for classes with Hangul names; and no files of the JVM's own left behind.
Launch java(const BuildJob& job, const Words& arguments) {
  const std::string scratch = job.scratch.path();
  Launch launch{
      {"java", "-XX:-UsePerfData", "-Djava.io.tmpdir=" + scratch,
       "-XX:ErrorFile=" + scratch + "/jvm-%p.log", "-XX:ReplayDataFile=" + scratch + "/jit-%p.log"},
      {"LC_ALL=C.UTF-8"}};
  if (!user_chose_collector()) launch.words.emplace_back("-XX:+UseSerialGC");
  launch.words.insert(launch.words.end(), arguments.begin(), arguments.end());
  return launch;
}

// A JVM that cannot start says why on standard output.
SetupError java_unusable(const ProgramOutput& result) {
  const ProgramOutput version = run_program({{"javac", "-J-Xmx32m", "-version"}});
  const std::string found =
      version.exit_status.is_success()
          ? ", and found " + std::string(trimmed(version.output + version.errors))
          : "";
  return SetupError(
      fmt::format("Java cannot start here (shisen needs JDK 11 or later{}):\n{:.1500}", found,
                  trimmed(result.output + result.errors)));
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
  Fingerprint libraries;
  const std::string classpath = full_classpath(job, classes, libraries);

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
  if (result.exit_status.status == status_for_compile_errors) {
    throw compile_error(job, result.output, topic_of(result.output));
  }
  if (!result.exit_status.is_success()) throw java_unusable(result);

  const std::string heap = fmt::format("-Xmx{}m", job.options.limits.memory_mib);
  Built built{java(job, {heap, "-Xss16m", "-cp", classpath, "ShisenWorker"}), job.options.limits};
  built.limits.runtime_mib = virtual_machine_mib;
  built.fingerprint = libraries;
  for (const std::string_view line : split(result.output, '\n')) {
    const std::string_view value = line.substr(line.find(' ') + 1);
    if (line.starts_with("class ")) built.launch.words.emplace_back(value);
    if (line.starts_with("source ")) built.other_sources.emplace_back(value);
  }
  return built;
}

}  // namespace

extern const Language java_language{
    .name = "java",
    .extensions = ".java",
    .build = build_java,
    .quote =
        [](const Board& board) {
          return "solution(" + as_arguments(board, "new String[]{", "}") + ");";
        },
    .empty_solution =
        "class Solution { String solution(int m, int n, String[] board) { return null; } }",
    .warm_up_seconds = 0.5};

}  // namespace shisen
