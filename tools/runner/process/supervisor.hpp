// Holds someone's running program to its limits.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/clock.hpp"
#include "tools/runner/process/mailbox.hpp"
#include "tools/runner/process/program.hpp"

namespace shisen {

/// Where a program reads boards and writes answers. Whatever else it writes is only counted.
enum class Channels : std::uint8_t { own_descriptors, standard_streams };

/// A running solution under watch: it is fed without ever blocking, and held to its limits.
class Supervisor {
 public:
  Supervisor(const Launch& launch, Channels channels, const Limits& limits);

  /// With `is_last`, its input ends after this.
  void send(std::string text, bool is_last = false);
  /// What it has answered and the caller has not yet erased.
  std::string& inbox() { return inbox_; }

  /// Starts the clock and the count of output afresh.
  void begin_call();
  /// For a program whose calls cannot be told apart: between two answers it may print for so many.
  void allow_prints_of(std::size_t calls) { calls_that_print_ = calls; }
  double seconds_in_call() const { return watch_.seconds(); }
  double cpu_seconds_in_call() const;
  double idle_seconds_in_call() const { return idle_seconds_; }
  /// Running or asleep, but not waiting for a core.
  double own_seconds_in_call() const { return cpu_seconds_in_call() + idle_seconds_; }
  /// What it has printed since the last request, as far as that has come.
  const std::string& collect_prints();

  /// Waits until there is more in the inbox. If none will come, returns the reason: it ended, broke
  /// a limit, or ran for `seconds` in this call, or slept for far longer. Throws Interrupted.
  std::optional<Reply> await(double seconds, const std::function<bool()>& on_slow = {});

  /// `await` calls this as it waits. Call it once more before the last answers are trusted.
  std::optional<Reply> check_memory();
  std::optional<ExitStatus> exit_status() const { return process_.exit_status(); }
  static Reply time_out(double seconds);
  /// An error, with the last of what the program printed.
  Reply error(FailureKind kind, const std::string& what) const;

 private:
  struct Pipes {
    Pipe requests = make_pipe();
    Pipe replies = make_pipe();
    Pipe prints = make_pipe();
    Mailbox mailbox;

    std::vector<int> for_child(Channels channels) const;
  };

  bool exchange(int milliseconds);
  void feed();
  bool gives_up(const std::function<bool()>& on_slow);
  std::optional<Reply> check_time(double seconds, double since_last_check);
  Reply explain(ExitStatus exit_status) const;

  Limits limits_;
  Pipes pipes_;
  Process process_;
  std::string outbox_;
  std::size_t sent_ = 0;
  bool closes_input_ = false;
  std::string inbox_;
  std::string last_prints_;
  std::uint64_t printed_ = 0;
  std::size_t calls_that_print_ = 1;
  Stopwatch watch_;
  Stopwatch since_check_;
  /// It is slow to read, so it is read only once a call has lasted 10 ms.
  std::optional<double> cpu_before_call_;
  double idle_seconds_ = 0;
  bool was_slow_ = false;
};

}  // namespace shisen
