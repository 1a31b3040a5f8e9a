// Java: workers/ShisenBuilder.java compiles the file, and ShisenWorker.java calls it by reflection.
#include <algorithm>

#include "harness/language.hpp"
#include "harness/worker_sources.hpp"

namespace shisen {

// In java_profile.cpp.
std::vector<Cost> profile_java(const BuildJob& job, const Built& built,
                               std::span<const Board> boards);

namespace {

constexpr std::uint64_t virtual_machine_mib = 256;

constexpr int status_for_compile_errors = 42;  // In ShisenBuilder.java.

// A jar, or what javac and the JVM can load from a folder.
void add_library(const fs::path& library, std::set<fs::path>& files) {
  if (!fs::is_directory(library)) {
    files.insert(library);
    return;
  }
  for (const fs::path& file :
       fs::recursive_directory_iterator(library, fs::directory_options::skip_permission_denied)) {
    if (file.extension() == ".class" || file.extension() == ".java") files.insert(file);
  }
}

// Absolute, since the worker runs elsewhere. Debian's JUnit is added if it is installed.
std::string full_classpath(const BuildJob& job, const fs::path& classes,
                           std::set<fs::path>& libraries) {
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
      add_library(file, libraries);
    }
  }
  for (const char* jar :
       {"junit4", "hamcrest", "junit-jupiter-api", "opentest4j", "apiguardian-api"}) {
    const fs::path path = fmt::format("/usr/share/java/{}.jar", jar);
    if (fs::exists(path)) classpath += ":" + path.string();
  }
  return classpath;
}

// A UTF-8 locale, for classes with Hangul names; and no files of the JVM's own left behind.
Launch java(const BuildJob& job, const Words& arguments) {
  const std::string scratch = job.scratch.path();
  Launch launch{
      {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Djava.io.tmpdir=" + scratch,
       "-XX:ErrorFile=" + scratch + "/jvm-%p.log", "-XX:ReplayDataFile=" + scratch + "/jit-%p.log"},
      {"LC_ALL=C.UTF-8"}};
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
  return SetupError{
      fmt::format("Java cannot start here (shisen needs JDK 11 or later{}):\n{:.1500}", found,
                  trimmed(result.output + result.errors))};
}

const char* topic_of(std::string_view errors) {
  if (contains(errors, "package org.junit")) return "junit";
  if (contains(errors, "does not exist")) return "java-library";
  return contains(errors, "symbol:   class") ? "java-class" : "";
}

// Compiles a copy of the solution's file, since the JVM cannot open one whose name is not UTF-8.
Built build_from(const BuildJob& job, const fs::path& copy, const fs::path& classes) {
  const fs::path& scratch = job.scratch.path();
  fs::create_directory(classes);
  std::set<fs::path> libraries;
  const std::string classpath = full_classpath(job, classes, libraries);
  Words arguments{"-XX:TieredStopAtLevel=1",
                  scratch / "ShisenBuilder.java",
                  classes,
                  classpath,
                  fs::absolute(job.source).parent_path(),
                  copy,
                  job.name,
                  scratch / "ShisenWorker.java",
                  "ShisenWorker.java",
                  scratch / "ShisenDebug.java",
                  "ShisenDebug.java"};
  for (const std::string& source : job.options.sources) {
    arguments.insert(arguments.end(), {source, source});
  }
  const ProgramOutput result = run_program(java(job, arguments));
  if (result.exit_status.status == status_for_compile_errors) {
    throw compile_error(job, result.output, topic_of(result.output));
  }
  if (!result.exit_status.is_success()) throw java_unusable(result);

  const std::string heap = fmt::format("-Xmx{}m", job.options.limits.memory_mib);
  // The stack has the JVM's default size, as at the judge.
  Built built{java(job, {heap, "-cp", classpath, "ShisenWorker"}), job.options.limits};
  built.limits.runtime_mib = virtual_machine_mib;
  built.inputs = libraries;
  built.recipe = {classpath};
  for (const std::string_view line : split(result.output, '\n')) {
    const std::string_view value = line.substr(line.find(' ') + 1);
    if (line.starts_with("javac ")) built.compiler = {std::string(line)};
    if (line.starts_with("class ")) built.launch.words.emplace_back(value);
    if (line.starts_with("source ")) built.other_sources.emplace_back(value);
  }
  built.inputs.insert(built.other_sources.begin(), built.other_sources.end());
  return built;
}

Built build_java(const BuildJob& job) {
  require_tool("javac", "default-jdk-headless");
  require_tool("java", "default-jdk-headless");
  job.scratch.add("ShisenBuilder.java", workers::shisenbuilder_java);
  job.scratch.add("ShisenWorker.java", workers::shisenworker_java);
  job.scratch.add("ShisenDebug.java", workers::shisendebug_java);
  return build_from(job, job.scratch.add("Solution.java", read_file(job.source)),
                    job.scratch.path() / "classes");
}

DebugBuild debug_java(const BuildJob& job, const Built& built, const DebugOptions& /*options*/,
                      const fs::path& folder) {
  replace_file(folder / "ShisenInstrumenter.java", workers::shiseninstrumenter_java);
  const ProgramOutput listed =
      run_program(java(job, {"-XX:TieredStopAtLevel=1", folder / "ShisenInstrumenter.java",
                             job.scratch.path() / "Solution.java", folder / "Solution.java"}));
  if (!listed.exit_status.is_success()) throw SetupError(listed.errors);
  DebugBuild debug{.built = built};
  debug.built.launch.words =
      build_from(job, folder / "Solution.java", folder / "classes").launch.words;
  debug.built.launch.environment.emplace_back("SHISEN_DEBUG=1");
  debug.globals = [found = variables_in(listed.output, job.source)] { return found; };
  debug.locate = [file = job.source](const Words& keys) { return lines_of(file, keys); };
  debug.stack_of = [file = job.source](const Reply& reply) {
    return lines_after("shisen frame " + file.filename().string() + ":", reply.printed, file);
  };
  return debug;
}

std::vector<Warning> review_java(const BuildJob& job, const Built& built) {
  Launch describe = built.launch;
  describe.words.insert(describe.words.begin() + 1, "-Dshisen.describe");
  const std::string method =
      replace_all(std::string(trimmed(run_program(describe).output)), "java.lang.", "");
  const bool is_the_judges =
      method.starts_with("public ") && contains(method, " String Solution.solution(");
  std::vector<Warning> warnings;
  if (!method.empty() && !is_the_judges) {
    warnings.push_back({"judge-form", tr("the judge wants a public method solution in a class "
                                         "Solution, with no package; this is {}",
                                         method)});
  }
  if (auto other_files = warn_of_other_files(job, built)) warnings.push_back(*other_files);
  return warnings;
}

Words keep_java(const BuildJob& job, const Built& built, std::span<const TestCase> /*calls*/,
                const fs::path& folder) {
  const fs::path classes = job.scratch.path() / "classes";
  const fs::path kept = fs::absolute(folder / "replay-classes");
  fs::copy(classes, kept, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
  Words words{"-classpath", replace_all(built.recipe[0], classes.string(), kept.string()),
              "-Dshisen.replay=" + fs::absolute(folder / "calls.txt").string()};
  words.insert(words.end(), std::ranges::find(built.launch.words, "ShisenWorker"),
               built.launch.words.end());
  write_script(
      folder / "replay",
      fmt::format("#!/bin/sh\n# Runs the calls with java, or with the program that is named, such "
                  "as jdb.\n[ $# -gt 0 ] || set -- java\nexec \"$@\" {}\n",
                  join(words, " ", shell_word)));
  return {folder / "replay", "jdb", "-sourcepath", fs::absolute(job.source).parent_path()};
}

constexpr std::array java_tests{
    TestFormat{.name = "java",
               .file_name = "ShisenTest.java",
               .write =
                   [](std::span<const TestCase> cases) {
                     return fill_test_template(workers::test_java_in, cases, "+ ");
                   }},
    TestFormat{.name = "junit",
               .file_name = "SolutionTest.java",
               .write = [](std::span<const TestCase> cases) {
                 return fill_test_template(workers::junit_java_in, cases, "+ ");
               }}};

}  // namespace

extern constexpr Language java_language{
    .name = "java",
    .extensions = ".java",
    .build = build_java,
    .quote =
        [](const Board& board) {
          return "solution(" + as_arguments(board, "new String[]{", "}") + ");";
        },
    .empty_solution =
        "class Solution { String solution(int m, int n, String[] board) { return null; } }",
    .warm_up_seconds = 0.5,
    .interpreter_flag = "-Xint",
    .toolchain = [](const BuildJob&,
                    const Built& built) { return Toolchain{built.compiler.at(0)}; },
    .profile = profile_java,
    .build_debug = debug_java,
    .review = review_java,
    .keep = keep_java,
    .test_formats = java_tests};

}  // namespace shisen
