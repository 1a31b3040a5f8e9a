// What shisen knows of a language. Each has one file in languages/, and a line in language.cpp.
#pragma once

#include <string>

#include "board/notation/writer.hpp"
#include "harness/process/sessions.hpp"

namespace shisen {

struct BuildOptions {
  Words cxx;  ///< Several words, as in "ccache g++". If empty, shisen chooses.
  Words cxxflags;
  Words sources;  ///< More files to compile with the solution.
  std::string classpath;
  bool sanitize = false;
  bool is_strategy = false;  ///< The file has choose(board, moves), and not solution(m, n, board).
  bool follows_the_judge = false;  ///< C++ gets the judge's compiler and standard, if it can.
  /// NAME=FOLDER:FOLDER for each variable such as PYTHONPATH, in place of the caller's own.
  Words search_paths;
  Limits limits;
};

/// The stack of a C++ solution, whatever the caller's limit is: the usual one on Linux.
inline constexpr std::uint64_t native_stack_bytes = 8 << 20;

struct BuildJob {
  std::string name;  ///< Of the solution, for messages.
  fs::path source;
  BuildOptions options;
  const ScratchFolder& scratch;  ///< Everything is built in here.
};

/// Something that the judge may not like. It changes no verdict.
struct Warning {
  std::string_view kind;
  std::string message;
};

struct Built {
  Launch launch;
  Limits limits;                        ///< Those of the job, and what its runtime needs on top.
  std::vector<fs::path> other_sources;  ///< Those beside it, which are part of its identity.
  std::set<fs::path> inputs;  ///< Every file that its compiler read, but for the system's own.
  Words compiler;             ///< For C++ the command that was chosen, and for Java its version.
  Words recipe;  ///< What its language needs to know to build it again, in another way.
  std::vector<Warning> warnings;
};

struct Place {
  fs::path file;
  int line = 0;

  auto operator<=>(const Place&) const = default;
};

struct Variable {
  std::string name;
  Place declared;
  std::string key;  ///< What the debug worker knows it by.
};

/// What a debug build of C++ puts into a local variable that is declared without a value.
enum class UnsetLocals : std::uint8_t {
  garbage,  ///< The compiler's pattern, which is a negative number.
  zero,
  positive,  ///< Nothing, but before each call the stack is filled with large positive numbers.
  /// Garbage, but 0 in those that SHISEN_ZERO names. The source is rewritten for that, by a guess,
  /// so this build only explains a failure that another has found.
  chosen
};

struct DebugOptions {
  UnsetLocals unset_locals = UnsetLocals::garbage;
  bool is_optimised = false;  ///< For calls that would otherwise take too long.

  auto operator<=>(const DebugOptions&) const = default;
};

/// A slower build, with checks and instruments. Its worker obeys the variables in the environment
/// that docs/architecture.md lists.
struct DebugBuild {
  Built built;
  /// What may keep a value from one call to the next.
  std::function<std::vector<Variable>()> globals;
  /// With UnsetLocals::chosen, the variables that can be named.
  std::vector<Variable> unset_locals;
  /// Those places of a trace that are in the user's files.
  std::function<std::map<std::string, Place>(const Words& keys)> locate;
  /// The user's frames in the report of a crash, or of a call that was stopped; innermost first.
  std::function<std::vector<Place>(const Reply&)> stack_of;
  std::string compiler_warnings;  ///< Lines of "FILE:LINE:COLUMN: warning: TEXT".
};

/// What a solution was built and run with.
struct Toolchain {
  std::string compiler;
  std::string flags;

  std::string describe() const { return flags.empty() ? compiler : compiler + ", " + flags; }
};

/// Time or instructions spent at one place, in any unit. A library's function has no place.
struct Cost {
  std::string function;
  Place place;
  double amount = 0;
};

struct TestCase {
  std::string name;
  Board board;
  std::string answer;
};

/// One source file that holds test cases, and needs nothing from shisen.
struct TestFormat {
  std::string_view name;
  std::string_view file_name;
  std::string (*write)(std::span<const TestCase>) = nullptr;
};

struct Language {
  std::string_view name;
  std::string_view extensions;                ///< With spaces between them, the usual one first.
  Built (*build)(const BuildJob&) = nullptr;  ///< Throws SetupError.
  StartSession* start = start_worker;
  std::string (*quote)(const Board&) = nullptr;  ///< A call with the board, ready to paste.
  /// A file that does nothing. If that fails to build or start too, the tools are at fault.
  std::string_view empty_solution;
  double warm_up_seconds = 0;  ///< How long it runs before it is up to speed.
  /// For its launcher: keeps it from compiling as it runs, which changes how much stack it needs.
  std::string_view interpreter_flag;
  bool is_native = false;       ///< Whether sanitizers and Valgrind apply.
  bool has_strategies = false;  ///< Whether it obeys BuildOptions::is_strategy.

  // The rest is optional. Each gets the job that was built, and some a folder to write into.

  Toolchain (*toolchain)(const BuildJob&, const Built&) = nullptr;
  /// Runs the boards under the language's own profiler. Native code has Callgrind instead.
  std::vector<Cost> (*profile)(const BuildJob&, const Built&, std::span<const Board>) = nullptr;
  DebugBuild (*build_debug)(const BuildJob&, const Built&, const DebugOptions&,
                            const fs::path&) = nullptr;
  /// The same file, by the other compiler that people use. Nothing if there is none that takes it.
  std::optional<Built> (*build_with_other_compiler)(const BuildJob&, const Built&) = nullptr;
  /// Looks at the solution as the judge would.
  std::vector<Warning> (*review)(const BuildJob&, const Built&) = nullptr;
  /// Leaves a program named `replay` that makes the calls, which are also in calls.txt. Returns the
  /// command that runs it under a debugger.
  Words (*keep)(const BuildJob&, const Built&, std::span<const TestCase>,
                const fs::path&) = nullptr;
  std::span<const TestFormat> test_formats;
};

/// The first is that of the built-in solvers.
std::span<const Language* const> languages();
/// By its extension. Null if there is none.
const Language* language_of(const fs::path& file);
/// "a .cpp, .java or .py file".
std::string known_source_files();

/// Whether a file came with the operating system. The nodes of a cluster may differ in those.
bool is_of_the_system(const fs::path& file);

/// The warning for a solution that needs more files than its own. Nothing if it needs none.
std::optional<Warning> warn_of_other_files(const BuildJob& job, const Built& built);

/// The first line that a program prints, on either stream.
std::string first_line_from(const Words& command);
/// Says what is missing, and where to get it.
void require_tool(const std::string& program, std::string_view package);
/// The template, with a line `{"name", "answer", "row/" "row"},` for each case in place of CASES.
/// `plus` stands between the parts of a string.
std::string fill_test_template(std::string_view text, std::span<const TestCase> cases,
                               std::string_view plus);
/// For a language whose traces name lines of the one file.
std::map<std::string, Place> lines_of(const fs::path& file, const Words& keys);
/// For each line of the text that has the marker, the line number right behind that.
std::vector<Place> lines_after(std::string_view marker, std::string_view text,
                               const fs::path& file);
/// From lines of "variable LINE NAME KEY".
std::vector<Variable> variables_in(std::string_view listing, const fs::path& file);
void write_script(const fs::path& path, std::string_view text);

class CompileError : public SetupError {
 public:
  using SetupError::SetupError;
};

/// A compiler's message, cut to a screenful or two.
CompileError compile_error(const BuildJob& job, std::string_view message, const char* topic = "");

/// The parent's watch on resident memory is the limit. This only stops a runaway between two looks.
constexpr std::uint64_t data_backstop(const Limits& limits) {
  return (4 * limits.memory_mib + 1024) << 20;
}

}  // namespace shisen
