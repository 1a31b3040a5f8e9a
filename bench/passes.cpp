#include "bench/passes.hpp"

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "crosscheck/pipeline.hpp"

namespace shisen {
namespace {

constexpr double seconds_to_verify = 2;

Pace run_boards(const Contestant& contestant, Session& session, const BoardSet& set,
                std::size_t boards, double seconds, const CallHandler& on_call = {}) {
  throw_if_interrupted();
  Pace pace;
  session.answer(std::span(set.boards).first(boards), [&](const Reply& reply) {
    const std::size_t index = pace.boards++;
    if (reply.fault_against(set.answers[index]) || reply.is_undecided()) {
      throw WrongWhileTimed(
          set, {&contestant, {0, pace.boards}, set.boards[index], set.answers[index], reply});
    }
    if (on_call) on_call(index, reply.seconds);
    pace.seconds_a_pass += reply.seconds;
    return pace.seconds_a_pass < seconds || pace.boards < fewest_boards;
  });
  return pace;
}

}  // namespace

Failure diagnose(const WrongWhileTimed& wrong, const Rules& rules) {
  return diagnose(wrong.sighting, ListSource(wrong.set->boards, "set"), {rules});
}

Pace verify(const Contestant& contestant, const BoardSet& set) {
  const auto session = contestant.start({.timing = Timing::each_call});
  return run_boards(contestant, *session, set, set.boards.size(), seconds_to_verify);
}

PassTimer::PassTimer(const Contestant& contestant)
    : contestant_(&contestant), session_(contestant.start({.timing = Timing::benchmark})) {}

void PassTimer::warm_up(const BoardSet& set, std::size_t boards) {
  const Stopwatch watch;
  do {
    pass(set, boards);
  } while (watch.seconds() < contestant_->warm_up_seconds);
}

double PassTimer::pass(const BoardSet& set, std::size_t boards, const CallHandler& on_call) {
  return run_boards(*contestant_, *session_, set, boards, no_time_limit, on_call).seconds_a_pass;
}

}  // namespace shisen
