// Timed passes over a board set, with every answer checked.
#pragma once

#include <sched.h>

#include <cstddef>
#include <exception>
#include <utility>

#include "tools/diagnosis/failure.hpp"
#include "tools/gate/set_choice.hpp"

namespace shisen {

/// A submission failed on a set. It gets no time.
struct WrongWhileTimed : std::exception {
  WrongWhileTimed(const Submission& wrong, const BoardSet& on, Mismatch seen)
      : submission(&wrong), set(std::make_shared<BoardSet>(on)), mismatch(std::move(seen)) {}
  const char* what() const noexcept override { return "a solution failed while it was timed"; }

  const Submission* submission;
  std::shared_ptr<const BoardSet> set;
  Mismatch mismatch;
};

/// An oracle gave up on a board of a set. It gets no time, and no blame.
class UndecidedWhileTimed : public Error {
 public:
  using Error::Error;
};

/// Shrinks and explains it.
Failure diagnose(const WrongWhileTimed& wrong);

/// However slow a submission is, it is timed on this many boards.
inline constexpr std::size_t min_boards = 3;

/// How much of a set a submission can be timed on, and roughly what that takes.
struct PassSize {
  std::size_t boards = 0;
  double seconds_per_board = 0;

  double seconds() const { return double(boards) * seconds_per_board; }
};

/// As many boards as fit in the time: the whole set, or else a power of two, so that two runs are
/// likely to use the same boards.
PassSize pass_within(double seconds, double seconds_per_board, const BoardSet& set);

/// Checks the submission's answers on the set, as far as it gets in about that time, so that a slow
/// one is timed on fewer boards. Throws WrongWhileTimed or UndecidedWhileTimed. Unlike a timed
/// pass, whose replies come together at its end, it knows on which board a crash was.
PassSize verify(const Submission& submission, const BoardSet& set, double max_seconds = 2);

/// Gives it the boards of the quick plan, without sanitizers. The sets alone would let a solution
/// gain time by a shortcut that is only rarely wrong.
std::optional<Failure> failure_in_quick_plan(const Submission& submission, const Rules& rules,
                                             Progress& progress);

/// Told the index of a board, and the seconds that its call took.
using CallHandler = std::function<void(std::size_t, double)>;

/// One session. Only the calls are timed: from the rows as strings to the answer as a string. Every
/// answer is checked; all throw as `verify` does. Someone's solution may remember its answers, so
/// give it a new timer for each pass over the same boards.
class PassTimer {
 public:
  explicit PassTimer(const Submission& submission);

  /// Passes over similar boards, until the caches, and any just-in-time compiler, are up to speed.
  void warm_up(const BoardSet& set, std::size_t boards);
  /// The seconds spent in one call on each of these boards of the set.
  double pass(const BoardSet& set, IndexRange boards, const CallHandler& on_call = {});

  /// Of all the passes since the warm-up.
  double cpu_seconds() const { return cpu_seconds_; }

 private:
  const Submission* submission_;
  std::unique_ptr<Session> session_;
  double cpu_seconds_ = 0;
};

/// A pass that a timer is to make over the first boards of a set.
struct TimedPass {
  PassTimer* timer = nullptr;
  const BoardSet* set = nullptr;
  std::size_t boards = 0;
};

/// Makes both passes in short turns, so that both meet the machine at the same speed. They take
/// turns in going first too. Returns the seconds of each. The second may have no boards.
std::pair<double, double> take_turns(const TimedPass& first, const TimedPass& second);

/// Keeps this thread, and so the processes that it starts, on one of the cores it may use. Cores
/// differ in speed, so times that are to be divided must come from the same one.
class OneCore {
 public:
  /// Successive numbers choose each of the cores in turn.
  explicit OneCore(int number);
  OneCore(const OneCore&) = delete;
  OneCore& operator=(const OneCore&) = delete;
  ~OneCore() { sched_setaffinity(0, sizeof granted_, &granted_); }

 private:
  cpu_set_t granted_{};
};

}  // namespace shisen
