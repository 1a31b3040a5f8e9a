// A command may hold its output back until it ends. So when one crashes or stalls, the number of
// lines that it printed does not say which board was to blame, and that has to be found by trial.

#include <algorithm>

#include "base/text.hpp"
#include "harness/process/sessions.hpp"

namespace shisen {
namespace {

// Starting a program is part of its first call here, so its limit cannot be made very short.
constexpr double least_seconds = 0.25;
constexpr int shell_cannot_execute = 126;
constexpr int shell_not_found = 127;
constexpr int shell_signal_base = 128;

// What one process did with some boards.
struct Attempt {
  std::size_t answered = 0;
  std::optional<Reply> trouble;
  bool called_off = false;
};

class CommandSession final : public Session {
 public:
  CommandSession(Launch launch, const Limits& limits, const SessionOptions& options)
      : launch_(std::move(launch)),
        limits_(limits),
        seconds_(std::max(limits.call_seconds * options.patience,
                          std::min(limits.call_seconds, least_seconds))) {}

  void answer(std::span<const Board> boards, const ReplyHandler& handle) override {
    while (!boards.empty()) {
      Attempt attempt = run(boards, seconds_, handle);
      if (attempt.trouble) attempt = investigate(boards, attempt, handle);
      if (attempt.trouble) handle(*attempt.trouble);
      if (attempt.trouble || attempt.called_off) return;
      boards = boards.subspan(attempt.answered);
    }
  }

 private:
  static bool ignore(const Reply& /*reply*/) { return true; }

  // The last answer is handed over only at the end, when it is known that no more lines follow.
  Attempt run(std::span<const Board> boards, double seconds, const ReplyHandler& handle) const {
    Conversation talk(launch_, Channels::standard_streams, limits_);
    talk.send(plain_boards(boards), /*is_last=*/true);
    Attempt attempt;
    const auto hand_over = [&](std::size_t length) {
      const Reply reply{.text = std::string(trimmed(talk.inbox().substr(0, length))),
                        .seconds = talk.seconds_in_call()};
      talk.inbox().erase(0, length + 1);
      talk.begin_call();
      ++attempt.answered;
      attempt.called_off = !handle(reply);
    };
    std::optional<Reply> end;
    while (!end && !attempt.called_off) {
      const std::size_t line_end = talk.inbox().find('\n');
      if (line_end != std::string::npos && attempt.answered + 1 < boards.size()) {
        hand_over(line_end);
      } else {
        end = talk.await(seconds);
      }
    }
    if (!end) return attempt;
    attempt.trouble = judge_ending(talk, *end, attempt.answered, boards.size());
    if (!attempt.trouble && !talk.inbox().empty()) hand_over(talk.inbox().size());
    return attempt;
  }

  static std::optional<Reply> judge_ending(Conversation& talk, Reply end, std::size_t answered,
                                           std::size_t boards) {
    const Ending ending = talk.ending().value_or(Ending{});
    if (answered == 0 &&
        (ending.status == shell_not_found || ending.status == shell_cannot_execute)) {
      throw SetupError("the command cannot be run: " + end.text);
    }
    if (ending.status > shell_signal_base) end.mishap = FailureKind::crash;
    if (end.mishap != FailureKind::exit) return end;
    const std::string_view rest = trimmed(talk.inbox());
    if (contains(rest, "\n")) {
      return Reply{FailureKind::bad_return,
                   "it printed more lines than it was given boards: " + in_quotes(rest)};
    }
    // A program may stop after any board, and end in any way once it has answered them all.
    const std::size_t lines = answered + (talk.inbox().empty() ? 0 : 1);
    if (lines == boards || (lines > 0 && ending.is_success())) return std::nullopt;
    return end;
  }

  // Goes over the boards again, handing over only the answers after the first `skipped`.
  Attempt rerun(std::span<const Board> boards, std::size_t skipped, double seconds,
                const ReplyHandler& handle) const {
    std::size_t seen = 0;
    Attempt attempt =
        run(boards, seconds, [&](const Reply& reply) { return seen++ < skipped || handle(reply); });
    attempt.answered = std::max(attempt.answered, skipped);
    return attempt;
  }

  Attempt investigate(std::span<const Board> boards, const Attempt& first,
                      const ReplyHandler& handle) const {
    if (boards.size() == 1) return first;
    const Stopwatch watch;
    std::size_t sound = first.answered;
    std::optional<Reply> trouble;
    while (sound < boards.size() &&
           !(trouble = run(boards.subspan(sound, 1), seconds_, ignore).trouble)) {
      ++sound;
    }
    // Together they may take as long as they did one by one, before the first line is seen.
    const double seconds = seconds_ + 2 * watch.seconds();
    if (sound == first.answered) return {sound, trouble};
    if (auto together = run(boards.first(sound), seconds, ignore).trouble) {
      sound = longest_sound_run(boards.first(sound), first.answered, seconds, *together);
      trouble = std::move(together);
    } else if (!trouble && first.trouble && first.trouble->mishap != FailureKind::timeout) {
      return first;  // It did happen, though it does not happen again.
    }
    if (sound == first.answered) return {sound, trouble};
    Attempt attempt = rerun(boards.first(sound), first.answered, seconds, handle);
    if (!attempt.trouble && !attempt.called_off && attempt.answered == sound) {
      attempt.trouble = trouble;
    }
    return attempt;
  }

  // Bisects trouble that needs earlier boards, and updates what it is.
  std::size_t longest_sound_run(std::span<const Board> boards, std::size_t sound, double seconds,
                                Reply& trouble) const {
    for (std::size_t troubled = boards.size(); sound + 1 < troubled;) {
      const std::size_t middle = (sound + troubled) / 2;
      const std::optional<Reply> found = run(boards.first(middle), seconds, ignore).trouble;
      (found ? troubled : sound) = middle;
      if (found) trouble = *found;
    }
    return sound;
  }

  Launch launch_;
  Limits limits_;
  double seconds_;
};

}  // namespace

std::unique_ptr<Session> start_command(const Launch& launch, const Limits& limits,
                                       const SessionOptions& options) {
  return std::make_unique<CommandSession>(launch, limits, options);
}

}  // namespace shisen
