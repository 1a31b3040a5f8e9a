// Starts other programs, watches them and ends them.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/support/files.hpp"
#include "tools/support/text.hpp"

namespace shisen {

/// A program and its arguments. No shell comes between.
struct Launch {
  Strings words;
  Strings environment;               ///< NAME=VALUE, on top of those that it inherits.
  fs::path folder;                   ///< Where it starts; if empty, where this process is.
  std::uint64_t max_data_bytes = 0;  ///< If not 0, allocations past this fail.
  std::uint64_t stack_bytes = 0;     ///< If not 0, in place of the usual limit.
  bool fixed_addresses = false;      ///< So that a stray pointer does the same on every run.
  bool inherits_everything = false;  ///< Even the variables that `is_inherited` withholds.
  fs::path confined_to;              ///< If not empty, it can change no file outside this folder.
};

/// Searches PATH unless the name has a slash.
std::optional<fs::path> find_program(const std::string& name);

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};

Pipe make_pipe();
/// Appends what has come, and returns how many bytes that was. Closes the descriptor at its end.
std::size_t drain(Descriptor& source, std::string& text);

/// How a process ended.
struct ExitStatus {
  int status = 0;  ///< Its exit status, if no signal ended it.
  int signal = 0;

  bool is_success() const { return status == 0 && signal == 0; }
  std::string describe() const;
};

/// A child in a process group of its own, all of which is killed with this object. The child is
/// also killed if the thread that started it ends.
class Process {
 public:
  /// The child's descriptor i is descriptors[i]; -1 stands for /dev/null.
  /// Throws std::runtime_error if there is no such program.
  Process(const Launch& launch, std::span<const int> descriptors);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  /// Nothing while it runs.
  std::optional<ExitStatus> exit_status() const;

 private:
  pid_t id_ = 0;
};

struct ProgramOutput {
  ExitStatus exit_status;
  std::string output;
  std::string errors;
};

/// Runs a program to its end, with empty standard input. `other_descriptors` become its
/// descriptors from 3 on. Throws Interrupted.
ProgramOutput run_program(const Launch& launch, const std::vector<int>& other_descriptors = {});

/// While one exists, this process adopts its orphaned descendants, even those that left their
/// group. It kills them all when it goes out of scope.
class OrphanReaper {
 public:
  OrphanReaper();
  OrphanReaper(const OrphanReaper&) = delete;
  OrphanReaper& operator=(const OrphanReaper&) = delete;
  ~OrphanReaper();

 private:
  std::vector<pid_t> inherited_;  ///< Children that the shell left us, which are not ours to kill.
};

/// False for a variable that would change how a solution is built, run or measured without the
/// result saying so. A user's own shell command gets those too (Launch::inherits_everything).
bool is_inherited(std::string_view variable);

}  // namespace shisen
