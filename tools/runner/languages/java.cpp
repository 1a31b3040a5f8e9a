// Java: workers/ShisenBuilder.java compiles the file, and ShisenWorker.java calls it by reflection.

#include "tools/notation/writer.hpp"
#include "tools/runner/installed.hpp"
#include "tools/runner/languages/common.hpp"
#include "tools/runner/worker_sources.hpp"
#include "tools/support/cache.hpp"

namespace shisen {
namespace {

constexpr std::uint64_t virtual_machine_mib = 256;

// The exit statuses of ShisenBuilder.java.
constexpr int errors_status = 42;
constexpr int lacks_name_status = 43;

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

// With a colon before each entry. They are absolute, since the worker runs elsewhere. Debian's
// JUnit is added if it is installed.
std::string library_path(const BuildJob& job, std::set<fs::path>& libraries) {
  std::string classpath;
  for (const std::string_view entry : split(job.options.classpath, ':')) {
    if (entry.empty()) continue;
    const fs::path path = fs::absolute(entry);
    const bool every_jar = path.filename() == "*";
    if (!fs::exists(every_jar ? path.parent_path() : path)) {
      throw SetupError(fmt::format("there is no {} for the class path", entry));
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
Launch java(const BuildJob& job, const Strings& arguments) {
  const std::string scratch = job.folder();
  Launch launch{
      {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Djava.io.tmpdir=" + scratch,
       "-XX:ErrorFile=" + scratch + "/jvm-%p.log", "-XX:ReplayDataFile=" + scratch + "/jit-%p.log"},
      {"LC_ALL=C.UTF-8"}};
  append(launch.words, arguments);
  return launch;
}

fs::path own_jar(const BuildJob& job) { return job.folder() / "shisen.jar"; }

// For a short run. The current folder is not its class path, since that may have a class named
// List.
Launch java_tool(const BuildJob& job, const Strings& arguments) {
  Launch launch = java(job, {"-XX:TieredStopAtLevel=1", "-cp", own_jar(job)});
  append(launch.words, arguments);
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

// The worker and the tools are the same for every solution, so they are cached. The JDK that runs
// them compiles them, since `javac` may belong to another.
void make_own_jar(const BuildJob& job) {
  const std::map<std::string_view, std::string_view> sources{
      {"ShisenBuilder.java", workers::shisenbuilder_java},
      {"ShisenChannel.java", workers::shisenchannel_java},
      {"ShisenDebug.java", workers::shisendebug_java},
      {"ShisenInstrumenter.java", workers::shiseninstrumenter_java},
      {"ShisenWorker.java", workers::shisenworker_java}};
  const auto make = [&] {
    const fs::path classes = job.folder() / "own-classes";
    Strings javac{"-m", "jdk.compiler/com.sun.tools.javac.Main", "-d", classes, "-cp", classes};
    append(javac, {"-g", "-proc:none", "-XDstringConcat=inline"});
    for (const auto& [name, text] : sources) javac.push_back(job.scratch->add(name, text));
    const Strings jar{"-m", "jdk.jartool/sun.tools.jar.Main", "cf0", own_jar(job), "-C", classes,
                      "."};
    for (const Strings& step : {javac, jar}) {
      const ProgramOutput result = run_program(java_tool(job, step));
      if (!result.exit_status.is_success()) throw java_unusable(result);
    }
    return Strings();
  };
  const std::string texts = join(sources, "", [](const auto& source) { return source.second; });
  FileCache().provide(own_jar(job), first_line_from({"java", "--full-version"}) + texts, make);
}

// The class to run is the one whose class file holds the name `main` and its signature.
std::optional<Script> java_script(const BuildJob& job) {
  if (!source_has_any(job, "System.in")) return std::nullopt;
  const fs::path classes = job.folder() / "classes";
  for (const fs::path& file : std::set<fs::path>(fs::recursive_directory_iterator(classes), {})) {
    if (file.extension() != ".class" || file == classes / "shisen/ShisenWorker.class") continue;
    const std::string bytes = read_file(file);
    if (!contains(bytes, "\x04main") || !contains(bytes, "([Ljava/lang/String;)V")) continue;
    const std::string name = file.lexically_relative(classes).replace_extension();
    const std::string folder = source_word(job, ".classes");
    // A public class must be in a file of its name.
    const std::string stem = file.stem();
    const std::string outer = stem.substr(0, stem.find('$'));
    const std::string copy = fmt::format("{}/{}.java", folder, shell_word(outer));
    return Script{fmt::format("mkdir -p {0} && cp {1} {2} && javac -d {0} {2}", folder,
                              source_word(job), copy),
                  fmt::format("java -cp {} {}", folder, shell_word(replace_all(name, "/", ".")))};
  }
  return std::nullopt;
}

class JavaBuild final : public Build {
 public:
  explicit JavaBuild(BuildJob job);

  std::vector<fs::path> other_sources() const override { return compiled_.other_sources; }
  Toolchain toolchain() const override { return {compiled_.compiler}; }
  std::vector<Warning> review() const override;
  DebugBuild debug(DebugKind kind, const fs::path& folder) const override;
  Strings keep(std::span<const ReplayedCall> calls, const fs::path& folder) const override;
  Program draft(std::string_view text, bool with_checks) const override;
  std::vector<Cost> profile(std::span<const Board> boards) const override {
    return profile_java(*this, boards);
  }

 private:
  struct Compiled {
    std::string compiler;   ///< "javac VERSION".
    std::string classpath;  ///< With the folder of its own classes first.
    Strings classes;        ///< The top-level ones of the solution's own file.
    std::vector<fs::path> other_sources;
    std::string listing;  ///< All that the builder printed.
  };

  Compiled compile(const fs::path& folder, bool with_instruments) const;
  Program worker_for(const Compiled& compiled) const;

  std::string libraries_;  ///< A class path.
  Compiled compiled_;
};

// A copy of the solution's file is compiled, since the JVM cannot open one whose name is not UTF-8.
JavaBuild::JavaBuild(BuildJob job) : Build(std::move(job)) {
  require_tool("javac", "default-jdk-headless");
  require_tool("java", "default-jdk-headless");
  make_own_jar(job_);
  job_.scratch->add("Solution.java", decode_source(bytes_));
  if (job_.options.classpath.empty() && source_has_any(job_, "org.junit.")) {
    ask_to_install(source_has_any(job_, "org.junit.jupiter") ? "junit5" : "junit4");
  }
  libraries_ = library_path(job_, inputs_);
  compiled_ = compile(job_.folder(), /*with_instruments=*/false);
  inputs_.insert(compiled_.other_sources.begin(), compiled_.other_sources.end());
  program_ = worker_for(compiled_);
}

// The folder gets the classes.
JavaBuild::Compiled JavaBuild::compile(const fs::path& folder, bool with_instruments) const {
  const fs::path classes = folder / "classes";
  fs::create_directory(classes);

  // The output folder is left out: a class from a failed try would hide its own source.
  const std::string classpath = own_jar(job_).string() + libraries_;
  Strings arguments{fmt::format("-Dshisen.instrument={}", with_instruments), "ShisenBuilder"};
  append(arguments,
         {classes, classpath, job_.own_folder(), job_.folder() / "Solution.java", job_.name});
  for (const std::string& source : job_.options.sources) append(arguments, {source, source});
  const ProgramOutput result = run_program(java_tool(job_, arguments));
  const int status = result.exit_status.status;
  if (status == errors_status) throw compile_error(job_, result.output);
  if (status == lacks_name_status) throw compile_error(job_, result.output, Topic::java_name);
  if (!result.exit_status.is_success()) throw java_unusable(result);

  Compiled compiled{.classpath = classes.string() + libraries_, .listing = result.output};
  for (const std::string_view line : split(result.output, '\n')) {
    const std::string_view value = line.substr(line.find(' ') + 1);
    if (line.starts_with("javac ")) compiled.compiler = line;
    if (line.starts_with("class ")) compiled.classes.emplace_back(value);
    if (line.starts_with("source ")) compiled.other_sources.emplace_back(value);
  }
  return compiled;
}

// The stack has the JVM's default size, as at the judge.
Program JavaBuild::worker_for(const Compiled& compiled) const {
  Strings arguments{fmt::format("-Xmx{}m", job_.options.limits.memory_mib), "-cp",
                    compiled.classpath, "shisen.ShisenWorker"};
  append(arguments, compiled.classes);
  Program program = job_.worker(java(job_, arguments), Runtime::jvm);
  program.limits.extra_mib = virtual_machine_mib;
  return program;
}

DebugBuild JavaBuild::debug(DebugKind /*kind*/, const fs::path& folder) const {
  const Compiled compiled = compile(folder, /*with_instruments=*/true);
  const std::string marker = fmt::format("shisen frame {}:", job_.source.filename().string());
  return debug_by_lines(job_, worker_for(compiled), marker, [=] { return compiled.listing; });
}

// Its classes are loaded again for each edit, so the JVM neither verifies nor fully optimises them.
Program JavaBuild::draft(std::string_view text, bool with_checks) const {
  Program program = Build::draft(text, with_checks);
  Strings& words = program.launch.words;
  words.insert(words.begin() + 1, {"-XX:TieredStopAtLevel=1", "-XX:+UnlockDiagnosticVMOptions",
                                   "-XX:-BytecodeVerificationRemote"});
  return program;
}

std::vector<Warning> JavaBuild::review() const {
  Launch describe = program_.launch;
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
  append(warnings, warn_of_other_files(*this));
  return warnings;
}

Strings JavaBuild::keep(std::span<const ReplayedCall> /*calls*/, const fs::path& folder) const {
  const fs::path kept = fs::absolute(folder / "replay-classes");
  fs::copy(job_.folder() / "classes", kept,
           fs::copy_options::recursive | fs::copy_options::overwrite_existing);
  Strings words{"-classpath", kept.string() + libraries_,
                "-Dshisen.replay=" + fs::absolute(folder / "calls.txt").string(),
                "shisen.ShisenWorker"};
  append(words, compiled_.classes);
  write_script(
      folder / "replay",
      fmt::format("#!/bin/sh\n# Runs the calls with java, or with the program that is named, such "
                  "as jdb.\n[ $# -gt 0 ] || set -- java\nexec \"$@\" {}\n",
                  join(words, " ", shell_word)));
  return {folder / "replay", "jdb", "-sourcepath", fs::absolute(job_.source).parent_path()};
}

}  // namespace

extern constexpr Language java_language{
    .name = "java",
    .extensions = ".java",
    .build = build_as<JavaBuild>,
    .quote =
        [](const Board& board) {
          return "solution(" + as_arguments(board, "new String[]{", "}") + ");";
        },
    .empty_solution =
        "class Solution { String solution(int m, int n, String[] board) { return null; } }",
    .as_script = java_script};

}  // namespace shisen
