// A solution as the tools know it: the subject, with its program, its build and its files.
#pragma once

#include <map>
#include <memory>
#include <set>

#include "tools/runner/process/program.hpp"

namespace shisen {

class Build;
enum class DebugKind : std::uint8_t;

/// What decides a solution's results, by name: its compiler, its limits, a hash of its files.
using Fingerprint = std::map<std::string, std::string>;

/// Writes a call with the board, ready to paste.
using Quote = std::string (*)(const Board&);

/// Anything that answers boards: a built-in solver, a known fault, or someone's program.
struct Submission : Subject {
  std::string identity;  ///< Its name in stored files: for a file, a hash of its source.
  Fingerprint fingerprint;
  std::map<fs::path, std::string> file_hashes;  ///< Of the files in the fingerprint.
  std::shared_ptr<const Program> program;       ///< Only if it has its own process.
  std::shared_ptr<const Build> build;           ///< Only if it has a source file.

  /// Only then can it be reviewed, rebuilt, debugged and profiled by line.
  bool has_source() const { return build != nullptr; }
  bool is_command() const { return program && program->runtime == Runtime::command; }
  /// Whether it is machine code, to which sanitizers and Valgrind apply.
  bool is_native() const { return !program || program->runtime == Runtime::native; }
  bool is_cpp() const { return has_source() && is_native(); }
  /// Whether such a build of it can be made.
  bool has(DebugKind kind) const;
  bool is_sanitized() const { return program && program->is_sanitized; }
  /// Whether it is compiled as it runs, so that its first calls are slow and need more stack.
  bool has_jit() const { return program && program->runtime == Runtime::jvm; }
  Quote quote() const;
  /// The text of all its source files.
  std::string source_text() const;

  /// What a reader should know about how it was built, each with its name in front.
  Strings notes() const;
  /// The files that a revision has used so far, and that git does not track.
  Strings untracked_files() const;
  /// Throws SetupError if a revision has used today's copy of a file that git tracks.
  void require_own_files() const;
  /// Whether its own file has changed since it was built. Every build is of the earlier version.
  bool was_saved_meanwhile() const;
  /// Those of `file_hashes` that are code. A solution may well write to a file of data that it
  /// reads.
  std::vector<fs::path> code_files() const;
  /// Throws SetupError if another of its source files has changed, since later builds would differ.
  void require_unchanged() const;

  /// The same solution, started in another way.
  Submission with_program(Program other) const;
  /// The submission must have its own process.
  Submission with_environment(const Strings& more) const;
  /// Without its JIT compiler, if it has one.
  Submission interpreted() const;
};

}  // namespace shisen
