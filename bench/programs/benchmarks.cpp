// shisen_benchmarks: an ordinary Google Benchmark program.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>
#include <span>

#include "base/build_info.hpp"
#include "bench/environment.hpp"
#include "bench/floor.hpp"
#include "bench/loops.hpp"
#include "board/validate.hpp"
#include "crosscheck/built_in.hpp"
#include "crosscheck/cross_check.hpp"

namespace shisen {
namespace {

// Sets are made when they are first used, so that a filtered run starts at once.
const BoardSet& set_of(const SetRecipe& recipe) {
  static std::map<std::string, BoardSet> sets;
  if (!sets.contains(recipe.id())) sets[recipe.id()] = make_set(recipe);
  return sets[recipe.id()];
}

BoardSet set_of(const std::string& family, int side, int pairs) {
  return make_set(SetPoint{{side, side}, pairs, family});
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

void generate_boards(benchmark::State& state, const std::string& family) {
  constexpr int boards = 256;
  const BoardStream stream =
      open_stream({family, default_bench_seed, {judge_side, judge_side, letter_count}});
  for (int index = 0; index < boards; ++index) validate(stream.at(index).rows);
  Board board;
  while (state.KeepRunningBatch(boards)) {
    for (int index = 0; index < boards; ++index) stream.load(index, board);
    benchmark::DoNotOptimize(board);
  }
  count_boards(state, judge_side * judge_side);
}

// Generating, both oracles and the fastest solver, on one thread: `shisen fuzz bitmask --jobs 1`.
void cross_check_boards(benchmark::State& state) {
  constexpr int boards = 20'000;
  const int side = static_cast<int>(state.range());
  const Subject solver = solver_subject(default_solver_name(judge_rules));
  const Source source = stream_source({"mix@2", default_bench_seed, {side, side}});
  const Schedule schedule = stream_schedule({.count = boards});
  while (state.KeepRunningBatch(boards)) {
    const CrossCheckResult result = cross_check({&source, {&solver}}, schedule);
    if (!result.failures.empty()) throw WrongAnswer(result.failures[0]);
  }
  count_boards(state, side * side);
}

// Where tools/ is built, tools/benchmarks/ adds those of reading boards.
void register_benchmarks() {
  for (const SetRecipe& recipe : set_recipes()) {
    if (recipe.side == judge_side) register_on_set(recipe);
  }
  for (const Solver& solver : solvers()) {
    if (!solver.is_back_end) register_growth(solver.name);
  }
  register_backtracking(std::string(oracle_name));
  register_backtracking(std::string(plain_oracle_name));
  // Every version, so that a new one does not make a benchmark vanish from a comparison.
  for (const Family& family : families()) {
    benchmark::RegisterBenchmark(("Generate/" + family.id()).c_str(), generate_boards, family.id());
  }
  benchmark::RegisterBenchmark("CrossCheck", cross_check_boards)
      ->Arg(6)
      ->Arg(judge_side)
      ->MeasureProcessCPUTime();
}

// Google Benchmark does not tell which formats it was asked for.
bool asks_for_csv(std::span<char*> words) {
  const auto is_flag = [](std::string_view word) { return word.ends_with("_format=csv"); };
  const auto is_set = [](const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && std::string_view(value) == "csv";
  };
  return std::ranges::any_of(words, is_flag) || is_set("BENCHMARK_FORMAT") ||
         is_set("BENCHMARK_OUT_FORMAT");
}

// Google Benchmark also prints its help at a value that it refuses, and would then exit with 0.
void refuse_usage() {
  benchmark::PrintDefaultHelp();
  std::exit(2);
}

}  // namespace
}  // namespace shisen

// Exits 1 at a wrong answer, and 2 at bad usage, such as a filter that matches nothing.
int main(int argc, char** argv) {
  const std::span words(argv, argv + argc);
  shisen::writes_csv = shisen::asks_for_csv(words);
  const bool wants_help = std::ranges::count(words, std::string_view("--help")) > 0;
  benchmark::Initialize(&argc, argv,
                        wants_help ? benchmark::PrintDefaultHelp : shisen::refuse_usage);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  try {
    // The library's own "library_build_type" says how the library was built.
    benchmark::AddCustomContext("shisen_version", std::string(shisen::build::version));
    benchmark::AddCustomContext("shisen_build", shisen::this_environment().build());
    shisen::register_benchmarks();
    const std::size_t matched = benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return matched > 0 ? 0 : 2;
  } catch (const shisen::WrongAnswer& wrong) {
    std::cerr << "shisen_benchmarks: " << wrong.what() << '\n';
    return 1;
  } catch (const std::exception& error) {
    std::cerr << "shisen_benchmarks: " << error.what() << '\n';
    return 2;
  }
}
