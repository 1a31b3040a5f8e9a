// A solution's source file or project, built. Each language in languages/ implements this.
#pragma once

#include <map>
#include <set>

#include "tools/runner/process/program.hpp"

namespace shisen {

class Checkout;
struct Language;

/// The builds other than the usual one.
enum class DebugKind : std::uint8_t {
  checked,    ///< With instruments. C++ has sanitizers too, and garbage in its unset variables.
  optimised,  ///< The same, for calls that would otherwise take too long.
  memcheck,   ///< Under Valgrind, which ends it when a value that was never set is used.
  gcc,        ///< As GCC builds it. There is none unless shisen chose Clang, and GCC takes it too.
};

struct BuildOptions {
  Strings cxx;  ///< Several words, as in "ccache g++". If empty, shisen chooses.
  Strings cxxflags;
  Strings sources;  ///< More files to compile with the solution.
  std::string classpath;
  std::string target;  ///< The library of a CMake project. If empty, its only one.
  Strings cmake_args;
  bool sanitize = false;
  bool is_strategy = false;   ///< The file has choose(board, moves), and not solution(m, n, board).
  bool stands_alone = false;  ///< It is built and run as if no other file lay beside it.
  bool follows_the_judge = false;  ///< C++ gets the judge's compiler and standard, if it can.
  /// Those that will be wanted. A C++ file gets them side by side with its usual build.
  std::vector<DebugKind> early_builds;
  /// NAME=FOLDER:FOLDER for each variable such as PYTHONPATH, in place of the caller's own.
  Strings search_paths;
  Limits limits;
};

/// The stack of a C++ solution, whatever the caller's limit is: the usual one on Linux.
inline constexpr std::uint64_t native_stack_bytes = 8 << 20;

/// What is to be built, and how.
struct BuildJob {
  std::string name;  ///< Of the solution, for messages.
  fs::path source;
  const Language* language = nullptr;
  BuildOptions options;
  std::shared_ptr<const ScratchFolder> scratch = std::make_shared<ScratchFolder>();
  std::shared_ptr<const Checkout> checkout;  ///< Only if the source was taken from git.

  /// Where the files that it names are looked for, if not beside `source`.
  fs::path home;
  /// The text is shisen's edit of the user's, so its programs may change no file outside `folder`.
  bool is_edited = false;

  /// Everything is built in here.
  const fs::path& folder() const { return scratch->path(); }
  /// Where its neighbours are, such as its headers and modules.
  fs::path own_folder() const { return home.empty() ? fs::absolute(source).parent_path() : home; }
  /// Whether it lies in the job's folder, and is not a file of a revision that was written there.
  bool is_scratch(const fs::path& file) const;
  /// As the user would name a file: from the current folder, and for a revision as it was in git.
  fs::path shown_path(const fs::path& file) const;
  /// The same job in a new folder, with other bytes in its source file.
  BuildJob with_text(std::string_view text) const;
  /// A worker that starts in that folder, within the limits of the options.
  Program worker(Launch launch, Runtime runtime) const;
};

/// Something that the judge may not like. It changes no verdict.
struct Warning {
  std::string_view kind;
  std::string message;
};

/// What a solution was built and run with.
struct Toolchain {
  std::string compiler;
  std::string flags;

  std::string describe() const { return flags.empty() ? compiler : compiler + ", " + flags; }
};

struct SourceLine {
  fs::path file;
  int line = 0;

  auto operator<=>(const SourceLine&) const = default;
};

/// Time or instructions spent in one function and line, in any unit. A library's has no line.
struct Cost {
  std::string function;
  SourceLine place;
  double amount = 0;
};

/// One call of a replay.
struct ReplayedCall {
  Board board;
  std::string right_answer;
};

struct Variable {
  std::string name;
  SourceLine declared;
  std::string key;  ///< What the debug worker knows it by.
};

struct CompilerWarning {
  SourceLine place;
  std::string text;
  std::string unset_variable;  ///< Its name, if the warning is that one is read before it is set.
};

/// workers/README.md lists the variables that switch its instruments on.
struct DebugBuild {
  Program program;
  /// Whatever may keep a value from one call to the next.
  std::function<std::vector<Variable>()> globals;
  /// The line of each place of a trace, if that is in one of the user's files. Amounts are 0.
  std::function<std::map<std::string, Cost>(const Strings& keys)> locate;
  /// The user's frames that a crash, or a call that was stopped, printed; innermost first.
  std::function<std::vector<SourceLine>(const Reply&)> stack_of;
  std::vector<CompilerWarning> warnings;
};

/// Its constructor builds the file, or throws SetupError. A language overrides what it can do.
class Build {
 public:
  Build(const Build&) = delete;
  Build& operator=(const Build&) = delete;
  virtual ~Build() = default;

  const BuildJob& job() const { return job_; }
  /// The bytes of its source file, as they were when it was built.
  const std::string& bytes() const { return bytes_; }
  const Program& program() const { return program_; }
  /// Every file that its compiler says that it read, but for the system's own.
  const std::set<fs::path>& inputs() const { return inputs_; }

  /// All of the user's source files but the solution's own, without their folders.
  std::set<std::string> names_of_other_files() const;

  /// The user's source files that it needs, beside those that the job names.
  virtual std::vector<fs::path> other_sources() const { return {}; }
  /// The files whose text is a part of Submission::identity, in order. Stored files rely on this
  /// list.
  virtual std::vector<fs::path> identity_sources() const { return other_sources(); }
  /// The text of the sources that the build itself has written.
  virtual std::string generated_text() const { return {}; }
  /// What had to be put before the file to compile it, such as the headers that it forgot.
  virtual std::string added_lines() const { return {}; }
  virtual Toolchain toolchain() const { return {}; }
  /// Looks at the solution as the judge would.
  virtual std::vector<Warning> review() const { return {}; }
  virtual bool has(DebugKind kind) const { return kind == DebugKind::checked; }
  /// Of a kind that it has. Writes only into the folder. Throws SetupError.
  virtual DebugBuild debug(DebugKind /*kind*/, const fs::path& /*folder*/) const {
    throw SetupError("its language has no debug build");
  }
  /// Leaves a program named `replay` that makes the calls, which are also in calls.txt. Returns the
  /// command that runs it under a debugger.
  virtual Strings keep(std::span<const ReplayedCall> /*calls*/, const fs::path& /*folder*/) const {
    return {};
  }
  /// Runs the boards under the language's own profiler. Native code has none: it gets Callgrind.
  virtual std::vector<Cost> profile(std::span<const Board> /*boards*/) const { return {}; }
  /// A quick build of another text of the file, whose worker chooses among edits as
  /// workers/README.md says. `with_checks` asks C++ for sanitizers. Throws CompileError.
  virtual Program draft(std::string_view text, bool with_checks) const;

 protected:
  explicit Build(BuildJob job) : job_(std::move(job)), bytes_(read_file(job_.source)) {}

  BuildJob job_;
  std::string bytes_;
  Program program_;
  std::set<fs::path> inputs_;
};

class CompileError : public SetupError {
 public:
  using SetupError::SetupError;

  std::vector<int> lines;  ///< Those of the solution's file that the compiler names.
};

/// The text of a source file in UTF-8. A file that is not UTF-8 is read as CP949, which Korean
/// editors save.
std::string decode_source(std::string bytes);
inline std::string read_source(const fs::path& file) { return decode_source(read_file(file)); }

/// Whether a file came with the operating system. The nodes of a cluster may differ in those.
bool is_of_the_system(const fs::path& file);

/// A copy in the folder, for Valgrind, which gives up on newer formats of debug information.
fs::path without_debug_information(const fs::path& program, const fs::path& folder);

}  // namespace shisen
