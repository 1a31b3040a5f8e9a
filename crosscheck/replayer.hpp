// Runs a solution again on chosen boards.
#pragma once

#include <optional>
#include <span>

#include "crosscheck/pipeline.hpp"

namespace shisen {

/// Even a slow solution answers a board of this size quickly, and with little stack.
inline constexpr int max_small_cells = 900;

/// The first call of a session that went wrong.
struct FailedCall {
  std::size_t call = 0;
  FailureKind symptom = FailureKind::wrong_answer;
  Answer expected;
  Reply reply;
};

/// Boards to pass in one session; the last is the one that fails.
using Calls = std::vector<Board>;

struct Probe {
  Answer expected;
  Reply reply;

  bool passed() const { return !reply.failure_against(expected); }
};

/// Gives one subject chosen boards, each time from a fresh start.
class Replayer {
 public:
  Replayer(Subject subject, const OracleSetup& setup)
      : subject_(std::move(subject)), rules_(setup.rules), oracle_(setup.oracle) {}

  /// `max_seconds` lowers the time limit of each call.
  std::optional<FailedCall> run(std::span<const Board> calls, double max_seconds = HUGE_VAL);
  /// The same in a session that has begun. After a failure, that cannot be used again.
  std::optional<FailedCall> run_in(Session& session, std::span<const Board> calls);
  /// Goes on after a failure, in a new session if it must, until `seconds` have passed.
  std::vector<Probe> try_each(std::span<const Board> boards, double seconds, double max_seconds);

  const Rules& rules() const { return rules_; }
  const Subject& subject() const { return subject_; }
  /// A limit for a call that should take next to no time.
  double short_seconds() const;

 private:
  Subject subject_;
  Rules rules_;
  Oracle oracle_;
};

}  // namespace shisen
