#include "bench/passes.hpp"

#include <bit>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "crosscheck/pipeline.hpp"
#include "harness/program.hpp"

namespace shisen {
namespace {

constexpr double seconds_to_verify = 2;

PassSize run_boards(const Submission& submission, Session& session, const BoardSet& set,
                    IndexRange boards, double seconds, const CallHandler& on_call = {}) {
  throw_if_interrupted();
  PassSize pass_size;
  session.answer(
      std::span(set.boards).subspan(boards.first, boards.count), [&](const Reply& reply) {
        const std::size_t index = boards.first + pass_size.boards++;
        if (reply.failure_against(set.answers[index]) || reply.is_undecided()) {
          throw WrongWhileTimed(
              set, {&submission, {0, index + 1}, set.boards[index], set.answers[index], reply});
        }
        if (on_call) on_call(index, reply.seconds);
        pass_size.seconds_per_pass += reply.seconds;
        pass_size.cpu_seconds += reply.cpu_seconds.value_or(reply.seconds);
        return pass_size.seconds_per_pass < seconds || pass_size.boards < min_boards;
      });
  return pass_size;
}

}  // namespace

Failure diagnose(const WrongWhileTimed& wrong) {
  return diagnose(wrong.mismatch, ListSource(wrong.set->boards, "set"), {wrong.set->rules});
}

std::size_t round_down_boards(std::size_t boards, const BoardSet& set) {
  if (boards >= set.boards.size()) return set.boards.size();
  return std::min(std::max(std::bit_floor(boards), min_boards), set.boards.size());
}

PassSize verify(const Submission& submission, const BoardSet& set) {
  const auto session = submission.start({.timing = Timing::each_call});
  const PassSize reached =
      run_boards(submission, *session, set, {0, set.boards.size()}, seconds_to_verify);
  untracked_files_of(submission);  // An error if a revision reached for a file of today.
  const std::size_t boards = round_down_boards(reached.boards, set);
  return {boards, reached.seconds_per_pass * double(boards) / double(reached.boards)};
}

PassTimer::PassTimer(const Submission& submission)
    : submission_(&submission), session_(submission.start({.timing = Timing::benchmark})) {}

void PassTimer::warm_up(const BoardSet& set, std::size_t boards) {
  const bool is_compiled_as_it_runs = submission_->language().warm_up_seconds > 0;
  boards = std::min({boards, set.warm_up->boards.size(), is_compiled_as_it_runs ? npos : 16});
  if (boards == 0) return;
  const Stopwatch watch;
  do {
    pass(*set.warm_up, {0, boards});
  } while (watch.seconds() < submission_->language().warm_up_seconds);
  cpu_seconds_ = 0;
}

double PassTimer::pass(const BoardSet& set, IndexRange boards, const CallHandler& on_call) {
  const PassSize done = run_boards(*submission_, *session_, set, boards, no_time_limit, on_call);
  cpu_seconds_ += done.cpu_seconds;
  return done.seconds_per_pass;
}

void take_turns(Runner& first, Runner& second) {
  // The first call of a turn finds the caches cold, so a turn has many.
  const std::size_t turns = std::clamp<std::size_t>(first.boards / 16, 1, 16);
  for (std::size_t turn = 0; turn < turns; ++turn) {
    for (Runner* runner :
         turn % 2 == 0 ? std::array{&first, &second} : std::array{&second, &first}) {
      const std::size_t from = runner->boards * turn / turns;
      const std::size_t to = runner->boards * (turn + 1) / turns;
      if (to > from) runner->seconds += runner->timer->pass(*runner->set, {from, to - from});
    }
  }
}

OneCore::OneCore(int turn) {
  if (sched_getaffinity(0, sizeof granted_, &granted_) != 0) return;
  int core = 0;
  for (int skip = turn % CPU_COUNT(&granted_); !CPU_ISSET(core, &granted_) || skip-- > 0;) ++core;
  cpu_set_t one{};
  CPU_SET(core, &one);
  sched_setaffinity(0, sizeof one, &one);
}

}  // namespace shisen
