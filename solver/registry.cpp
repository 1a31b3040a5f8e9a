#include "solver/registry.hpp"

#include <algorithm>
#include <vector>

#include "solver/bitmask/bitmask.hpp"
#include "solver/greedy.hpp"
#include "solver/published.hpp"

namespace shisen {
namespace {

// A path with one bend or none cannot leave the board and come back, so a ring changes nothing.
bool one_bend(const Rules& rules) { return rules.bends == 1 && rules.copies == 2; }
bool up_to_one_bend(const Rules& rules) { return rules.bends <= 1 && rules.copies == 2; }
bool any_rules(const Rules& /*rules*/) { return true; }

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
       solve_greedily, any_rules},
  };
  for (const bitmask::Backend& backend : backends) {
    all.push_back({"bitmask-" + backend.name,
                   "bitmask, forced to its " + backend.name + " back end", backend.solve,
                   up_to_one_bend, true});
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
