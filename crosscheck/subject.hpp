// The one interface to whatever is under test: how boards are put to it, and what comes back.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "board/answer.hpp"
#include "board/board.hpp"

namespace shisen {

enum class FailureKind : std::uint8_t {
  wrong_answer,
  crash,
  exit,
  timeout,
  memory,
  output_limit,
  bad_return,
  state_leak,
  flaky,
  undefined_behaviour,
  illegal_move,
};

constexpr std::string_view name_of(FailureKind kind) {
  constexpr std::array names{
      "wrong-answer", "crash",      "exit",       "timeout", "memory",
      "output-limit", "bad-return", "state-leak", "flaky",   "undefined-behaviour",
      "illegal-move"};
  return names[static_cast<std::size_t>(kind)];
}

/// What came of one call.
struct Reply {
  std::optional<FailureKind> error;  ///< Set if the call gave no answer.
  std::string text;                  ///< The answer, or else what happened.
  std::optional<Outcome> outcome;    ///< Known only for built-in solvers; others just give text.
  double seconds = 0;
  double own_seconds = 0;             ///< Without the time spent waiting for a core.
  std::optional<double> cpu_seconds;  ///< If the call was timed, and long enough to be asked.
  std::string printed;  ///< The end of what it printed: after an error, or if that was asked for.
  std::string trace;    ///< From a debug build: "PLACE:COUNT" for each place that ran, with spaces.
  bool is_stack_overflow = false;  ///< Which is one kind of crash.
  std::string thrown;              ///< Of an exception: its message up to the first colon.

  bool is_undecided() const { return outcome == Outcome::undecided; }

  /// Unless the call slept or waited for input, the time in which it did not run went to other
  /// programs. That time is taken off.
  void set_cpu_seconds(double cpu, bool has_waited) {
    constexpr double least_interruption = 20e-6;
    cpu_seconds = cpu;
    if (!has_waited && seconds - cpu > least_interruption) seconds = cpu;
    own_seconds = std::min(own_seconds, seconds);
  }

  /// Nothing if the reply is right, or if either side is undecided.
  std::optional<FailureKind> failure_against(const Answer& expected) const {
    if (error) return error;
    if (is_undecided() || !expected.is_decided()) return std::nullopt;
    const bool right =
        text == expected.text() && outcome.value_or(expected.outcome) == expected.outcome;
    return right ? std::nullopt : std::optional(FailureKind::wrong_answer);
  }
};

/// Returns whether to go on.
using ReplyHandler = std::function<bool(const Reply&)>;

/// A subject's life from a fresh start: whatever state it keeps, it keeps within one session.
class Session {
 public:
  Session() = default;
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  virtual ~Session() = default;

  /// Gives `handle` one reply for each board, in order, until it returns false or has had an error.
  /// After either, the session cannot be used again. Throws Error if the machine is at fault.
  virtual void answer(std::span<const Board> boards, const ReplyHandler& handle) = 0;
};

enum class Timing : std::uint8_t {
  off,        ///< Replies need not carry their time.
  each_call,  ///< They do.
  benchmark,  ///< They do, and nothing else happens between the calls of a batch.
};

/// A call that takes longer is worth a warning, and may be a hang.
inline constexpr double slow_seconds = 1;

struct SessionOptions {
  Timing timing = Timing::off;
  double max_seconds = HUGE_VAL;  ///< For each call, if that is less than its own limit.
  bool keeps_prints = false;
  /// Memory is checked every 10 ms. One more check after each batch costs more than a short call.
  bool checks_memory_after_batch = true;
  /// Called when a call has taken `slow_seconds`, while its process is paused. If it returns true,
  /// the call ends as a time-out.
  std::function<bool()> on_slow;
};

/// Whatever answers boards: a solver, a function, or someone's program (see tools/runner/).
struct Subject {
  std::string name;
  std::function<std::unique_ptr<Session>(const SessionOptions&)> start;  ///< Safe from any thread.
  /// Only then are its calls held to a time limit. Such a session is slow to start.
  bool has_own_process = false;
  double call_seconds = HUGE_VAL;      ///< That limit.
  bool starts_for_each_batch = false;  ///< Its process ends with each list of boards that it gets.
  double warm_up_seconds = 0;          ///< How long it runs before it is up to speed.
};

}  // namespace shisen
