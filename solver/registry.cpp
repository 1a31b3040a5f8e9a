#include <algorithm>
#include <vector>

#include "solver/bitmask/bitmask.hpp"
#include "solver/solver.hpp"

namespace shisen {

// Each solver has its own file and its own path code, so that a bug in one shows against the
// others.
SolveFunction solve_by_rounds, solve_with_ordered_map, solve_by_restarting, solve_greedily;

namespace {

std::vector<Solver> make_solvers() {
  const std::span<const bitmask::Backend> backends = bitmask::backends();
  std::vector<Solver> all{
      {.name = "bitmask",
       .summary = "one vector scan, then only masks of letters (here: " + backends[0].name + ")",
       .solve = backends[0].solve,
       .rules = up_to_one_bend},
      {.name = "rounds",
       .summary = "tests every pair each round, takes the smallest",
       .solve = solve_by_rounds,
       .rules = one_bend},
      {.name = "ordered-map",
       .summary = "steps cell by cell through an ordered map of pairs",
       .solve = solve_with_ordered_map,
       .rules = one_bend},
      {.name = "restart",
       .summary = "tests open intervals, restarts after each removal",
       .solve = solve_by_restarting,
       .rules = one_bend},
      {.name = "greedy",
       .summary = "slides tiles onto lanes; any rules, but not exact with four copies or gravity",
       .solve = solve_greedily,
       .rules = fixed_or_falling_tiles},
  };
  for (const auto& [name, solve] : backends) {
    all.push_back({.name = "bitmask-" + name,
                   .summary = "bitmask, forced to its " + name + " back end",
                   .solve = solve,
                   .rules = up_to_one_bend,
                   .is_back_end = true});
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
