#include "bench/passes.hpp"

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "crosscheck/pipeline.hpp"
#include "harness/language.hpp"

namespace shisen {
namespace {

constexpr double seconds_to_verify = 2;

PassSize run_boards(const Submission& submission, Session& session, const BoardSet& set,
                    std::size_t boards, double seconds, const CallHandler& on_call = {}) {
  throw_if_interrupted();
  PassSize pass_size;
  session.answer(std::span(set.boards).first(boards), [&](const Reply& reply) {
    const std::size_t index = pass_size.boards++;
    if (reply.failure_against(set.answers[index]) || reply.is_undecided()) {
      throw WrongWhileTimed(
          set, {&submission, {0, pass_size.boards}, set.boards[index], set.answers[index], reply});
    }
    if (on_call) on_call(index, reply.seconds);
    pass_size.seconds_per_pass += reply.seconds;
    return pass_size.seconds_per_pass < seconds || pass_size.boards < min_boards;
  });
  return pass_size;
}

}  // namespace

Failure diagnose(const WrongWhileTimed& wrong) {
  return diagnose(wrong.mismatch, ListSource(wrong.set->boards, "set"), {wrong.set->rules});
}

PassSize verify(const Submission& submission, const BoardSet& set) {
  const auto session = submission.start({.timing = Timing::each_call});
  return run_boards(submission, *session, set, set.boards.size(), seconds_to_verify);
}

PassTimer::PassTimer(const Submission& submission)
    : submission_(&submission), session_(submission.start({.timing = Timing::benchmark})) {}

void PassTimer::warm_up(const BoardSet& set, std::size_t boards) {
  const Stopwatch watch;
  do {
    pass(set, boards);
  } while (watch.seconds() < submission_->language().warm_up_seconds);
}

double PassTimer::pass(const BoardSet& set, std::size_t boards, const CallHandler& on_call) {
  return run_boards(*submission_, *session_, set, boards, no_time_limit, on_call).seconds_per_pass;
}

}  // namespace shisen
