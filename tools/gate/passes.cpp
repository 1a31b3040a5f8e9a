#include "tools/gate/passes.hpp"

#include <bit>

#include "base/clock.hpp"
#include "base/cores.hpp"
#include "base/interrupt.hpp"
#include "crosscheck/plan.hpp"
#include "tools/diagnosis/examiner.hpp"

namespace shisen {
namespace {

constexpr std::size_t boards_per_turn = 16;
constexpr std::size_t usual_turns = 16;
// More would not stay in a core's own cache until they are used.
constexpr double max_cells_per_turn = boards_per_turn * judge_side * judge_side;

struct CallTotals {
  std::size_t count = 0;
  double seconds = 0;
  double cpu_seconds = 0;
};

// A built-in solver in a process of its own can only say so in the text of its answer.
bool has_given_up(const Submission& submission, const Reply& reply) {
  return !submission.has_source() && !reply.error && reply.text == Answer::undecided().text();
}

// Stops early, though not before `min_boards`, once the calls have taken `max_seconds`.
CallTotals call_on_boards(const Submission& submission, Session& session, const BoardSet& set,
                          IndexRange boards, double max_seconds, const CallHandler& on_call = {}) {
  throw_if_interrupted();
  CallTotals calls;
  const auto handle = [&](const Reply& reply) {
    const std::size_t index = boards.first + calls.count++;
    if (has_given_up(submission, reply)) {
      throw UndecidedWhileTimed(
          fmt::format("{} cannot decide board {} of {}, so it cannot be timed", submission.name,
                      index + 1, set.name));
    }
    if (reply.failure_against(set.answers[index])) {
      throw WrongWhileTimed(
          submission, set,
          {&submission, {0, index + 1}, set.boards[index], set.answers[index], reply});
    }
    if (on_call) on_call(index, reply.seconds);
    calls.seconds += reply.seconds;
    calls.cpu_seconds += reply.cpu_seconds.value_or(reply.seconds);
    return calls.seconds < max_seconds || calls.count < min_boards;
  };
  session.answer(std::span(set.boards).subspan(boards.first, boards.count), handle);
  return calls;
}

// The first call of a turn finds the caches cold, so a turn has many boards, unless they are large.
std::size_t turns_for(const BoardSet& set, std::size_t boards) {
  const auto by_cells =
      static_cast<std::size_t>(double(boards) * set.mean_cells() / max_cells_per_turn);
  return std::clamp<std::size_t>(
      std::max(std::min(boards / boards_per_turn, usual_turns), by_cells), 1, boards);
}

// The seconds of one of the equal parts of a pass.
double take_turn(const TimedPass& pass, std::size_t turn, std::size_t turns) {
  const std::size_t from = pass.boards * turn / turns;
  const std::size_t to = pass.boards * (turn + 1) / turns;
  return to > from ? pass.timer->pass(*pass.set, {from, to - from}) : 0;
}

std::vector<int> cores_in(const cpu_set_t& set) {
  std::vector<int> cores;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &set)) cores.push_back(core);
  }
  return cores;
}

std::size_t round_down_boards(std::size_t boards, const BoardSet& set) {
  if (boards >= set.boards.size()) return set.boards.size();
  return std::min(std::max(std::bit_floor(boards), min_boards), set.boards.size());
}

}  // namespace

Failure diagnose(const WrongWhileTimed& wrong) {
  return investigate({wrong.submission, 1}, wrong.mismatch, list_source(wrong.set->boards, "set"),
                     {.setup = {wrong.set->rules}});
}

PassSize pass_within(double seconds, double seconds_per_board, const BoardSet& set) {
  const double fitting = std::min(seconds / seconds_per_board, double(set.boards.size()));
  return {round_down_boards(static_cast<std::size_t>(fitting), set), seconds_per_board};
}

PassSize verify(const Submission& submission, const BoardSet& set, double max_seconds) {
  const auto session = submission.start({.timing = Timing::each_call});
  const CallTotals calls =
      call_on_boards(submission, *session, set, {0, set.boards.size()}, max_seconds);
  submission.require_own_files();
  return {round_down_boards(calls.count, set), calls.seconds / double(calls.count)};
}

std::optional<Failure> failure_in_quick_plan(const Submission& submission, const Rules& rules,
                                             Progress& progress) {
  const RunSettings settings{.setup = {.rules = rules, .sample_seed = default_check_seed}};
  Examiner examiner(submission, settings, /*finds_undefined=*/false, progress);
  progress.show_part(0, "the quick plan");
  for (const auto& [source, schedule] :
       parts_of(CheckPlan::quick, rules, submission.source_text())) {
    CrossCheck check = cross_check_of({&submission, 1}, source, settings.setup);
    check.on_slow = [&](const Board& board) { return examiner.leads_to_hang(board); };
    const auto done = run_pipeline(check, schedule, {.jobs = allotted_cores()});
    throw_if_interrupted();
    if (done.findings.empty() || has_given_up(submission, done.findings[0].reply)) continue;
    return examiner.examine(done.findings[0], source);
  }
  return std::nullopt;
}

PassTimer::PassTimer(const Submission& submission)
    : submission_(&submission), session_(submission.start({.timing = Timing::benchmark})) {}

void PassTimer::warm_up(const BoardSet& set, std::size_t boards) {
  boards = std::min(boards, set.warm_up->boards.size());
  // One turn fills the caches. A just-in-time compiler gets all the warm-up boards.
  if (!submission_->has_jit()) {
    const auto fitting = static_cast<std::size_t>(max_cells_per_turn / set.mean_cells());
    boards = std::min(boards, std::clamp<std::size_t>(fitting, 2, boards_per_turn));
  }
  if (boards == 0) return;
  const Stopwatch watch;
  do {
    pass(*set.warm_up, {0, boards});
  } while (watch.seconds() < submission_->warm_up_seconds);
  cpu_seconds_ = 0;
}

double PassTimer::pass(const BoardSet& set, IndexRange boards, const CallHandler& on_call) {
  const CallTotals calls =
      call_on_boards(*submission_, *session_, set, boards, no_time_limit, on_call);
  cpu_seconds_ += calls.cpu_seconds;
  return calls.seconds;
}

std::pair<double, double> take_turns(const TimedPass& first, const TimedPass& second) {
  const std::size_t turns = turns_for(*first.set, first.boards);
  double first_seconds = 0;
  double second_seconds = 0;
  for (std::size_t turn = 0; turn < turns; ++turn) {
    if (turn % 2 == 0) {
      first_seconds += take_turn(first, turn, turns);
      second_seconds += take_turn(second, turn, turns);
    } else {
      second_seconds += take_turn(second, turn, turns);
      first_seconds += take_turn(first, turn, turns);
    }
  }
  return {first_seconds, second_seconds};
}

OneCore::OneCore(int number) {
  if (sched_getaffinity(0, sizeof granted_, &granted_) != 0) return;
  const std::vector<int> cores = cores_in(granted_);
  cpu_set_t one{};
  CPU_SET(cores[number % cores.size()], &one);
  sched_setaffinity(0, sizeof one, &one);
}

}  // namespace shisen
