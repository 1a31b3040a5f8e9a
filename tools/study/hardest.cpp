#include "tools/study/hardest.hpp"

#include <algorithm>
#include <limits>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "generators/transform.hpp"
#include "tools/runner/built_in.hpp"
#include "tools/support/statistics.hpp"

namespace shisen {
namespace {

constexpr int timed_passes = 5;
constexpr double max_timing_seconds = 0.3;
constexpr std::size_t starting_boards = 128;
constexpr std::size_t changes_per_step = 15;
constexpr std::size_t random_boards = 64;
constexpr int final_measurements = 5;

// What each of some boards costs a solution. They are measured together, so that they compare.
using CostFunction = std::function<std::vector<double>(const std::vector<Board>&)>;

std::vector<Board> draw_boards(const char* family, std::size_t count, const ClimbOptions& options) {
  const BoardOptions shape{
      .rows = options.size.rows, .cols = options.size.cols, .pairs = options.pairs};
  return StreamSource({family, options.seed, shape, options.rules}).boards({.count = count});
}

Board costliest_of(const std::vector<Board>& boards, const CostFunction& cost_of) {
  const std::vector<double> costs = cost_of(boards);
  return boards[std::ranges::max_element(costs) - costs.begin()];
}

CostFunction checks_cost(const std::string& name, const Rules& rules) {
  const auto solve = find_solve_function(name, rules);
  if (!solve) throw Error("only built-in solvers count their path checks", Topic::cost);
  return [solve](const std::vector<Board>& boards) {
    std::vector<double> checks(boards.size());
    std::ranges::transform(boards, checks.begin(),
                           [&](auto& board) { return solve(board.rows).path_checks; });
    return checks;
  };
}

// Seconds, the least of several passes. A solution may remember its answers, so each pass has a
// process of its own, which meets each board once.
CostFunction time_cost(const Submission& submission, const Rules& rules) {
  return [&submission, rules](const std::vector<Board>& boards) {
    std::vector<Board> distinct;
    for (const Board& board : boards) {
      if (std::ranges::count(distinct, board) == 0) distinct.push_back(board);
    }
    const BoardSet set = make_set("the climb", distinct, rules);
    std::vector<double> least(distinct.size(), std::numeric_limits<double>::infinity());
    const Stopwatch watch;
    for (int pass = 0; pass < timed_passes && (pass == 0 || watch.seconds() < max_timing_seconds);
         ++pass) {
      PassTimer timer(submission);
      timer.warm_up(set, std::min(distinct.size(), min_boards));
      timer.pass(set, {0, distinct.size()},
                 [&](std::size_t i, double seconds) { least[i] = std::min(least[i], seconds); });
    }
    std::vector<double> costs(boards.size());
    std::ranges::transform(boards, costs.begin(), [&](const Board& board) {
      return least[std::ranges::find(distinct, board) - distinct.begin()];
    });
    return costs;
  };
}

HardestBoard climb(const CostFunction& cost_of, const ClimbOptions& options, Progress& progress) {
  const Stopwatch watch;
  HardestBoard hardest{costliest_of(draw_boards("mix@1", starting_boards, options), cost_of)};
  for (;; ++hardest.steps) {
    const double share = options.steps ? double(hardest.steps) / double(*options.steps)
                                       : watch.seconds() / options.seconds;
    if (share >= 1) break;
    if (hardest.steps % 16 == 0) progress.show(share, counted(hardest.steps, "step"));
    throw_if_interrupted();
    Random random(options.seed, hardest.steps);
    // The current board comes last, so that a changed board wins a tie. The search then keeps
    // moving.
    std::vector<Board> boards;
    while (boards.size() < changes_per_step) boards.push_back(mutated(hardest.board, random));
    boards.push_back(hardest.board);
    hardest.board = costliest_of(boards, cost_of);
  }
  return hardest;
}

void measure_against_random(HardestBoard& hardest, const CostFunction& cost_of,
                            const ClimbOptions& options) {
  std::vector<Board> boards = draw_boards("uniform@1", random_boards, options);
  boards.push_back(hardest.board);
  std::vector<double> ratios;
  std::vector<double> usual;
  for (int measurement = 0; measurement < final_measurements; ++measurement) {
    const std::vector<double> costs = cost_of(boards);
    usual.push_back(median({costs.begin(), costs.end() - 1}));
    ratios.push_back(costs.back() / usual.back());
  }
  hardest.random_cost = median(usual);
  hardest.cost = hardest.random_cost * median(ratios);
}

}  // namespace

Json json_of(const std::string& solution, const HardestBoard& hardest) {
  return {{"solution", solution},
          {"steps", hardest.steps},
          {"cost", hardest.cost},
          {"random_cost", hardest.random_cost},
          {"ratio", hardest.ratio()}};
}

HardestBoard find_hardest(const Submission& submission, const ClimbOptions& options,
                          Progress& progress) {
  try {
    const CostFunction cost_of = options.by_time ? time_cost(submission, options.rules)
                                                 : checks_cost(submission.name, options.rules);
    HardestBoard hardest = climb(cost_of, options, progress);
    measure_against_random(hardest, cost_of, options);
    return hardest;
  } catch (const WrongWhileTimed& wrong) {
    return {.failures = {diagnose(wrong)}};
  }
}

}  // namespace shisen
