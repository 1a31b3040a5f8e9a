#include "bench/main_job.hpp"

#include "bench/floor.hpp"
#include "crosscheck/built_in.hpp"
#include "generators/tight_boards.hpp"

namespace shisen {
namespace {

std::vector<CrossCheckStep> steps_for(std::uint64_t seed) {
  const StreamSpec mixed{.seed = seed};
  StreamSpec full_size = mixed;
  full_size.options = {.rows = judge_side, .cols = judge_side, .pairs = letter_count};
  const auto arrangements = [](int pieces) {
    return fmt::format("arrangements of up to {} tiles and walls", pieces);
  };
  return {
      {.name = "mixed", .boards = "random boards of every size", .stream = mixed, .count = 200'000},
      {.name = "full_size",
       .boards = "random boards of 100x100",
       .stream = full_size,
       .count = 10'000},
      {.name = "pieces",
       .boards = arrangements(usual_pieces),
       .count = TightBoards(usual_pieces, {}).size(),
       .pieces = usual_pieces},
      {.name = "stretched",
       .boards = arrangements(usual_stretched_pieces) + ", spread over 100x100",
       .count = TightBoards(usual_stretched_pieces, {}).size(),
       .pieces = usual_stretched_pieces,
       .stretch = Stretch{{judge_side, judge_side}, seed}}};
}

CrossCheckResult run_step(const CrossCheckStep& step, std::span<const Subject> solvers, int jobs,
                          Progress& progress) {
  CrossCheck check;
  for (const Subject& solver : solvers) check.subjects.push_back(&solver);
  if (step.stream) {
    const Source source = stream_source(*step.stream);
    check.source = &source;
    check.setup.sample_seed = step.stream->seed;
    return cross_check(check, stream_schedule({.count = step.count}), jobs, &progress);
  }
  const Source source = tight_source(step.pieces, {}, step.stretch);
  check.source = &source;
  return cross_check(check, enumeration_schedule(source), jobs, &progress);
}

SolverTimes benchmark_solvers(Strings solvers, bool times_everything, Progress& progress) {
  std::erase_if(solvers, [&](const std::string& name) {
    return !times_everything && find_solver(name)->is_back_end;
  });
  solvers.emplace_back(oracle_name);
  solvers.emplace_back(floor_name);
  std::vector<BoardSet> sets;
  for (const SetRecipe& recipe : set_recipes()) {
    if (times_everything || recipe.side == judge_side) sets.push_back(make_set(recipe));
  }
  return time_solvers(solvers, std::move(sets), progress);
}

}  // namespace

MainJobResult run_main_job(const MainJobOptions& options, Progress& progress) {
  MainJobResult job{.options = options, .solvers = exact_solver_names(judge_rules)};
  std::vector<Subject> solvers;
  for (const std::string& name : job.solvers) solvers.push_back(solver_subject(name));

  for (CrossCheckStep& step : steps_for(options.seed)) {
    const Stopwatch watch;
    step.result = run_step(step, solvers, options.jobs, progress);
    step.seconds = watch.seconds();
    job.steps.push_back(std::move(step));
    if (!job.verdict().is_pass()) return job;
  }
  job.times = benchmark_solvers(job.solvers, options.times_everything, progress);
  return job;
}

}  // namespace shisen
