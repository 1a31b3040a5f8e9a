#include "tools/study/hardest.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "generators/transform.hpp"
#include "tools/support/statistics.hpp"

namespace shisen {
namespace {

constexpr std::size_t starting_boards = 128;
constexpr std::size_t changes_per_step = 15;
constexpr std::size_t random_boards = 64;
constexpr int final_measurements = 5;

std::vector<Board> draw_boards(const char* family, std::size_t count, const ClimbOptions& options) {
  const BoardOptions shape{
      .rows = options.size.rows, .cols = options.size.cols, .pairs = options.pairs};
  return stream_source({family, options.seed, shape, options.rules}).boards({.count = count});
}

void keep_costliest(HardestBoard& hardest, const std::vector<Board>& boards,
                    const CostFunction& cost_of) {
  const std::vector<double> costs = cost_of(boards);
  const auto most = std::ranges::max_element(costs);
  hardest.board = boards[most - costs.begin()];
  hardest.cost = *most;
}

void climb(HardestBoard& hardest, const CostFunction& cost_of, const ClimbOptions& options,
           Progress& progress) {
  const Stopwatch watch;
  for (;; ++hardest.steps) {
    const double share = options.steps ? double(hardest.steps) / double(*options.steps)
                                       : watch.seconds() / options.seconds;
    if (share >= 1) break;
    if (hardest.steps % 8 == 0) progress.show(share, counted(hardest.steps, "step"));
    throw_if_interrupted();
    Random random(options.seed, hardest.steps);
    // The current board comes last, so that a changed board wins a tie. The search then keeps
    // moving.
    std::vector<Board> boards;
    while (boards.size() < changes_per_step) boards.push_back(mutated(hardest.board, random));
    boards.push_back(hardest.board);
    keep_costliest(hardest, boards, cost_of);
  }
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
  const auto fresh_costs = [&] { return cost_function(options.cost, submission, options.rules); };
  HardestBoard hardest;
  try {
    const CostFunction cost_of = fresh_costs();
    hardest.random_cost = median(cost_of(draw_boards("uniform@1", random_boards, options)));
    keep_costliest(hardest, draw_boards("mix@1", starting_boards, options), cost_of);
    climb(hardest, cost_of, options, progress);
    measure_against_random(hardest, fresh_costs(), options);
  } catch (const Interrupted&) {
    if (hardest.board.rows.empty()) throw;
    hardest.was_interrupted = true;
  } catch (const WrongWhileTimed& wrong) {
    return {.failures = {diagnose(wrong)}};
  }
  return hardest;
}

}  // namespace shisen
