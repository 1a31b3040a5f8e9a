#include <algorithm>
#include <vector>

#include "solver/bitmask/bitmask.hpp"
#include "solver/solver.hpp"

namespace shisen {

// Each has a file, and path code of its own, so that they check each other.
SolveFunction solve_by_rounds, solve_with_ordered_map, solve_by_restarting, solve_greedily;

namespace {

std::vector<Solver> make_solvers() {
  const std::span<const bitmask::Backend> backends = bitmask::backends();
  std::vector<Solver> all{
      {"bitmask", "one vector scan, then only masks of letters (here: " + backends[0].name + ")",
       backends[0].solve, up_to_one_bend},
      {"rounds", "tests every pair each round, takes the smallest", solve_by_rounds, one_bend},
      {"ordered-map", "steps cell by cell through an ordered map of pairs", solve_with_ordered_map,
       one_bend},
      {"restart", "tests open intervals, restarts after each removal", solve_by_restarting,
       one_bend},
      {"greedy", "slides tiles onto lanes; any rules, but not exact with four copies",
       solve_greedily, any_bends_and_copies},
  };
  for (const auto& [name, solve] : backends) {
    all.push_back({"bitmask-" + name, "bitmask, forced to its " + name + " back end", solve,
                   up_to_one_bend, /*is_back_end=*/true});
  }
  return all;
}

}  // namespace

std::span<const Solver> solvers() {
  static const std::vector<Solver> all = make_solvers();
  return all;
}

const Solver* find_solver(std::string_view name) {
  const auto found = std::ranges::find(solvers(), name, &Solver::name);
  return found == solvers().end() ? nullptr : &*found;
}

}  // namespace shisen
