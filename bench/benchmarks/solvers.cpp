// The solvers and the oracles, each going round and round a set of boards in this process.

#include <map>

#include "bench/benchmarks/benchmarks.hpp"
#include "bench/board_set.hpp"
#include "bench/floor.hpp"
#include "harness/built_in.hpp"

namespace shisen {
namespace {

// Sets are made when they are first used, so that a filtered run starts at once.
const BoardSet& set_of(const SetRecipe& recipe) {
  static std::map<std::string, BoardSet> sets;
  if (!sets.contains(recipe.id())) sets[recipe.id()] = make_set(recipe);
  return sets[recipe.id()];
}

BoardSet set_of(const std::string& family, int side, int pairs) {
  const SetRanges point{.rows = {side}, .pairs = {pairs}, .family = family};
  return make_range_sets(point, judge_rules, default_bench_seed).sets[0];
}

void solve_set(benchmark::State& state, const std::string& solver, const BoardSet& set) {
  const auto solve = find_solve_function(solver, judge_rules);
  double path_checks = 0;
  for (std::size_t i = 0; i < set.boards.size(); ++i) {
    const Solved solved = solve(set.boards[i].rows);
    if (solved.answer != set.answers[i]) {
      throw WrongAnswer(fmt::format("{} is wrong on board {} of {}", solver, i + 1, set.name));
    }
    path_checks += static_cast<double>(solved.path_checks);
  }
  while (state.KeepRunningBatch(std::ssize(set.boards))) {
    for (const Board& board : set.boards) benchmark::DoNotOptimize(solve(board.rows));
  }
  count_boards(state, set.mean_cells());
  state.counters["path_checks"] = path_checks / static_cast<double>(set.boards.size());
}

void read_set(benchmark::State& state, const BoardSet& set) {
  const BoardSet flat = flattened(set);
  while (state.KeepRunningBatch(std::ssize(flat.boards))) {
    for (const Board& board : flat.boards) benchmark::DoNotOptimize(read_cells(board.rows));
  }
  count_boards(state, set.mean_cells());
}

void register_on_set(const SetRecipe& recipe) {
  Strings names;
  for (const Solver& solver : solvers()) names.push_back(solver.name);
  names.emplace_back(oracle_name);
  names.emplace_back(plain_oracle_name);
  for (const std::string& name : names) {
    benchmark::RegisterBenchmark(
        fmt::format("Solve/{}/{}", name, recipe.id()).c_str(),
        [name, &recipe](benchmark::State& state) { solve_set(state, name, set_of(recipe)); });
  }
  benchmark::RegisterBenchmark(
      fmt::format("Floor/{}/{}", floor_name, recipe.id()).c_str(),
      [&recipe](benchmark::State& state) { read_set(state, set_of(recipe)); });
}

void register_growth(const std::string& solver) {
  const auto by_side = [solver](benchmark::State& state) {
    solve_set(state, solver, set_of("solvable@2", static_cast<int>(state.range()), letter_count));
    state.SetComplexityN(state.range());
  };
  const auto by_pairs = [solver](benchmark::State& state) {
    solve_set(state, solver, set_of("chain@2", judge_side, static_cast<int>(state.range())));
    state.SetComplexityN(state.range());
  };
  benchmark::RegisterBenchmark(("Side/" + solver).c_str(), by_side)
      ->RangeMultiplier(2)
      ->Range(32, 512)
      ->Complexity();
  benchmark::RegisterBenchmark(("Pairs/" + solver).c_str(), by_pairs)
      ->DenseRange(2, letter_count, 6)
      ->Complexity();
}

// Impossible boards, on which the plain oracle tries every order of the free pairs.
void register_backtracking(const std::string& oracle) {
  const auto by_pairs = [oracle](benchmark::State& state) {
    solve_set(state, oracle, set_of("deadlock@2", 10, static_cast<int>(state.range())));
  };
  benchmark::RegisterBenchmark(("Backtrack/" + oracle).c_str(), by_pairs)->DenseRange(4, 8, 2);
}

}  // namespace

void register_solver_benchmarks() {
  for (const SetRecipe& recipe : set_recipes()) {
    if (recipe.side == judge_side) register_on_set(recipe);
  }
  for (const Solver& solver : solvers()) {
    if (!solver.is_back_end) register_growth(solver.name);
  }
  register_backtracking(std::string(oracle_name));
  register_backtracking(std::string(plain_oracle_name));
}

}  // namespace shisen
