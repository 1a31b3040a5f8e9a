// A solution that runs in a process of its own, and the two ways to talk to one.
#pragma once

#include <memory>

#include "base/error.hpp"
#include "crosscheck/subject.hpp"
#include "tools/support/process.hpp"

namespace shisen {

/// A solution that cannot be built or started. That is no finding about its answers.
class SetupError : public Error {
 public:
  using Error::Error;
};

/// A file that loads, but lacks the function `solution`.
class NoSolution : public SetupError {
 public:
  using SetupError::SetupError;
};

/// What a build under Memcheck prints before a finding.
inline constexpr std::string_view memcheck_marker = "shisen-memcheck";

/// Such a finding is a crash whose `thrown` is the marker.
inline bool is_memcheck_finding(const Reply& reply) { return reply.thrown == memcheck_marker; }

/// What one call of someone's solution may use.
struct Limits {
  /// The default is the judge's. It counts CPU time, so that a busy machine changes no verdict.
  double call_seconds = 10;
  std::uint64_t memory_mib = 1024;
  std::uint64_t output_mib = 4;
  std::uint64_t extra_mib = 0;  ///< Allowed on top, for a virtual machine or a sanitizer.

  /// For Launch::max_data_bytes. It stops a process that grows fast between two checks of memory.
  constexpr std::uint64_t max_data_bytes() const { return (4 * memory_mib + 1024) << 20; }
};

/// A command gets plain boards and prints answer lines, with a new process for each batch. The
/// others speak the protocol of workers/README.md.
enum class Runtime : std::uint8_t { native, jvm, python, command };

struct Program {
  Launch launch;
  Limits limits;
  Runtime runtime = Runtime::native;
  bool is_sanitized = false;
  /// If it has started once, a later failure to start is the machine's fault.
  bool has_started = false;
  std::shared_ptr<const ScratchFolder> scratch;  ///< Has the files that it needs.

  std::unique_ptr<Session> start(const SessionOptions& options) const;
};

/// The file, in a worker's folder, where it lists the files that it loads as it runs.
inline constexpr std::string_view loaded_listing = "loaded";

std::unique_ptr<Session> start_worker(const Program& program, const SessionOptions& options);
std::unique_ptr<Session> start_command(const Program& program, const SessionOptions& options);

inline std::unique_ptr<Session> Program::start(const SessionOptions& options) const {
  return (runtime == Runtime::command ? start_command : start_worker)(*this, options);
}

/// Starts a worker, and says what went wrong before it was ready for a board, if anything did.
std::optional<Reply> failure_to_start(const Program& program);

/// What came of starting a worker before it is needed.
struct FirstStart {
  std::optional<Reply> failure;
  /// Like Program::start, but the first session gets that worker. Valgrind takes longer to start
  /// than to answer.
  std::function<std::unique_ptr<Session>(const SessionOptions&)> start;
};

FirstStart start_early(const Program& program);

struct WorkerFailure {
  ExitStatus exit_status;
  std::string errors;  ///< What it wrote to standard error.

  std::string describe() const {
    return fmt::format("it {}\n{:.1000}", exit_status.describe(), errors);
  }
};

/// Has a worker answer the boards once, with no limits, and then end. This is for a profiler, once
/// the answers are known to be right.
std::optional<WorkerFailure> run_worker_to_end(const Launch& launch, std::span<const Board> boards);

}  // namespace shisen
