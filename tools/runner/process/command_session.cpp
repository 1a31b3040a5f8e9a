// A command may hold its output back until it ends. So when one crashes or stalls, the number of
// lines that it printed does not say which board was to blame, and that has to be found by trial.

#include <algorithm>

#include "tools/notation/writer.hpp"
#include "tools/runner/process/supervisor.hpp"

namespace shisen {
namespace {

// A command's start counts as part of its first call, so a limit is never shorter than this.
constexpr double min_seconds = 0.25;
constexpr double max_probe_seconds = 2;
constexpr int shell_cannot_execute = 126;
constexpr int shell_not_found = 127;
constexpr int shell_signal_base = 128;

// What one process did with some boards.
struct CommandRun {
  std::size_t answered = 0;
  std::optional<Reply> failure;
  bool stopped = false;

  bool has_flooded() const { return failure && failure->error == FailureKind::output_limit; }
};

class CommandSession final : public Session {
 public:
  CommandSession(const Program& program, const SessionOptions& options)
      : launch_(program.launch),
        limits_(program.limits),
        seconds_(std::min(limits_.call_seconds, std::max(options.max_seconds, min_seconds))) {}

  void answer(std::span<const Board> boards, const ReplyHandler& handle) override {
    while (!boards.empty()) {
      alone_.reset();
      prints_add_up_ = false;
      CommandRun attempt = run(boards, seconds_, handle, /*is_first=*/true);
      if (attempt.failure) attempt = investigate(boards, attempt, handle);
      if (attempt.failure) handle(*attempt.failure);
      if (attempt.failure || attempt.stopped) return;
      boards = boards.subspan(attempt.answered);
    }
  }

 private:
  static bool ignore(const Reply& /*reply*/) { return true; }

  // What came of giving boards one by one, each to a process of its own.
  struct Alone {
    std::size_t good = 0;  ///< The boards before the first that failed.
    std::optional<Reply> failure;
    /// The time to allow for all of them, if their answers come only at the end.
    double seconds = 0;
  };

  // Starts at the board `first`, and stops at a failure. It is done at most once for a batch.
  const Alone& try_alone(std::span<const Board> boards, std::size_t first) {
    if (alone_) return *alone_;
    const Stopwatch watch;
    Alone alone{first};
    while (alone.good < boards.size() &&
           !(alone.failure = run(boards.subspan(alone.good, 1), seconds_, ignore).failure)) {
      ++alone.good;
    }
    alone.seconds = seconds_ + 2 * watch.seconds();
    return alone_.emplace(alone);
  }

  // False if it answers a board while its input is still open: then a late line is a late call.
  bool may_be_holding_answers(std::span<const Board> boards) const {
    if (boards.size() == 1) return false;
    Supervisor command(launch_, Channels::standard_streams, limits_);
    command.send(as_plain(boards.first(1)));
    return command.await(std::min(seconds_, max_probe_seconds)).has_value();
  }

  // The last answer is handed over only at the end, when it is known that no more lines follow.
  // Only a batch's first run may extend its time, if the command holds its answers back.
  CommandRun run(std::span<const Board> boards, double seconds, const ReplyHandler& handle,
                 bool is_first = false) {
    Supervisor command(launch_, Channels::standard_streams, limits_);
    if (prints_add_up_) command.allow_prints_of(boards.size());
    command.send(as_plain(boards), /*is_last=*/true);
    CommandRun attempt;
    const auto hand_over = [&](std::size_t length) {
      const Reply reply{
          .text = std::string(trimmed(command.inbox().substr(0, length))),
          .seconds = command.seconds_in_call(),
          .own_seconds = std::min(command.seconds_in_call(), command.own_seconds_in_call())};
      command.inbox().erase(0, length + 1);
      command.begin_call();
      ++attempt.answered;
      attempt.stopped = !handle(reply);
    };
    std::optional<Reply> end;
    while (!end && !attempt.stopped) {
      const std::size_t line_end = command.inbox().find('\n');
      if (line_end != std::string::npos && attempt.answered + 1 < boards.size()) {
        hand_over(line_end);
      } else {
        end = command.await(seconds);
      }
      // The command keeps running during this trial, so that a real hang is never lost.
      const bool is_first_time_out =
          is_first && !alone_ && end && end->error == FailureKind::timeout;
      if (is_first_time_out && may_be_holding_answers(boards)) {
        const Alone& alone = try_alone(boards, attempt.answered);
        seconds = alone.seconds;
        if (!alone.failure) end.reset();
      }
    }
    if (!end) return attempt;
    attempt.failure = failure_at_exit(command, *end, attempt.answered, boards.size());
    if (!attempt.failure && !command.inbox().empty()) hand_over(command.inbox().size());
    return attempt;
  }

  static std::optional<Reply> failure_at_exit(Supervisor& command, Reply end, std::size_t answered,
                                              std::size_t boards) {
    const ExitStatus exit_status = command.exit_status().value_or(ExitStatus{});
    if (answered == 0 &&
        (exit_status.status == shell_not_found || exit_status.status == shell_cannot_execute)) {
      throw SetupError("the command cannot be run: " + end.text);
    }
    if (exit_status.status > shell_signal_base) end.error = FailureKind::crash;
    if (end.error != FailureKind::exit) return end;
    const std::string_view rest = trimmed(command.inbox());
    if (contains(rest, "\n")) {
      return Reply{FailureKind::bad_return,
                   tr("it printed more lines than it was given boards: {}", in_quotes(rest))};
    }
    // A program may stop after any board, and end in any way once it has answered them all.
    const std::size_t lines = answered + (command.inbox().empty() ? 0 : 1);
    if (lines == boards || (lines > 0 && exit_status.is_success())) return std::nullopt;
    return end;
  }

  // Goes over the boards again, handing over only the answers after the first `skipped`.
  CommandRun rerun(std::span<const Board> boards, std::size_t skipped, double seconds,
                   const ReplyHandler& handle) {
    std::size_t seen = 0;
    CommandRun attempt =
        run(boards, seconds, [&](const Reply& reply) { return seen++ < skipped || handle(reply); });
    attempt.answered = std::max(attempt.answered, skipped);
    return attempt;
  }

  // Finds the board to blame for the first run's failure, and hands over the answers before it.
  CommandRun investigate(std::span<const Board> boards, const CommandRun& first,
                         const ReplyHandler& handle) {
    if (boards.size() == 1) return first;
    auto [good, failure, seconds] = try_alone(boards, first.answered);
    if (good == first.answered) return {good, failure};
    prints_add_up_ = first.has_flooded() && may_be_holding_answers(boards);
    if (auto together = run(boards.first(good), seconds, ignore).failure) {
      good = longest_good_prefix(boards.first(good), first.answered, seconds, *together);
      failure = std::move(together);
    } else if (!failure && !prints_add_up_) {
      return first;  // A failure counts even if it does not happen again.
    }
    if (good == first.answered) return {good, failure};
    CommandRun attempt = rerun(boards.first(good), first.answered, seconds, handle);
    if (!attempt.failure && !attempt.stopped && attempt.answered == good) {
      attempt.failure = failure;
    }
    return attempt;
  }

  // Bisects a failure that needs earlier boards, and updates what it is.
  std::size_t longest_good_prefix(std::span<const Board> boards, std::size_t good, double seconds,
                                  Reply& failure) {
    for (std::size_t failing = boards.size(); good + 1 < failing;) {
      const std::size_t middle = (good + failing) / 2;
      const std::optional<Reply> found = run(boards.first(middle), seconds, ignore).failure;
      (found ? failing : good) = middle;
      if (found) failure = *found;
    }
    return good;
  }

  Launch launch_;
  Limits limits_;
  double seconds_;
  std::optional<Alone> alone_;  ///< For the current batch.
  /// Its boards keep to the output limit alone, and its answers come too late to tell them apart.
  bool prints_add_up_ = false;
};

}  // namespace

std::unique_ptr<Session> start_command(const Program& program, const SessionOptions& options) {
  return std::make_unique<CommandSession>(program, options);
}

}  // namespace shisen
