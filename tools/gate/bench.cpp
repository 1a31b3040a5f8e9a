#include "tools/gate/bench.hpp"

#include <algorithm>

#include "bench/floor.hpp"
#include "tools/gate/yardstick.hpp"
#include "tools/runner/load.hpp"

namespace shisen {
namespace {

// In a result file of `max_record_bytes`, at about 400 bytes each.
constexpr int samples_that_fit = 16'000;

// git:A..B:PATH
struct FileInRange {
  RevisionRange range;
  std::string path;
};

std::optional<FileInRange> range_in(const BenchRequest& request) {
  if (request.solutions.empty()) return std::nullopt;
  const SolutionName name = SolutionName::parse(request.solutions[0]);
  if (!name.is_revision() || name.path.empty()) return std::nullopt;
  const auto range = RevisionRange::parse(name.revision);
  if (!range) return std::nullopt;
  if (request.solutions.size() > 1 || request.result_file || request.ranges) {
    throw Error("a range of commits is timed alone, at fixed sizes, and has no result file");
  }
  return FileInRange{*range, name.path};
}

RangeSets sets_for(const BenchRequest& request, const Rules& rules) {
  if (request.ranges) return make_range_sets(*request.ranges, rules, request.sets.seed);
  SetChoice sets = request.sets;
  if (sets.names.empty() && request.solutions.empty()) sets.names = all_set_names();
  return {make_sets(sets, rules)};
}

// The named solutions come first.
Strings names_to_time(const BenchRequest& request, const Rules& rules) {
  const Strings& named = request.solutions;
  Strings names;
  const auto add = [&](const std::string& name) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  };
  std::ranges::for_each(named, add);
  for (const Submission& solver : exact_solvers(rules)) {
    const bool is_always_timed =
        solver.name == default_solver_name(rules) || solver.name == baseline_solver;
    // A plot has room for only a few lines.
    const bool is_left_out_of_plot = request.ranges && find_solver(solver.name)->is_back_end;
    if ((named.empty() && !is_left_out_of_plot) || is_always_timed) add(solver.name);
  }
  if (named.empty()) add(std::string(oracle_name));
  return names;
}

// Times that are stored will be compared, so they must be of a right solution.
std::optional<Failure> failure_before_storing(const Submission& submission,
                                              const BenchOutcome& outcome, Progress& progress) {
  const BenchRequest& request = outcome.request;
  const bool is_stored = request.history || request.result_file;
  if (!is_stored || request.sets.board_file) return std::nullopt;
  return failure_in_quick_plan(submission, outcome.rules(), progress);
}

void time_solutions(BenchOutcome& outcome, const Loader& loader, Progress& progress) {
  const Strings& named = outcome.request.solutions;
  std::vector<Submission> timed;
  std::vector<Submission> stored;
  BenchResult wrong;
  for (const std::string& name : names_to_time(outcome.request, loader.rules)) {
    const Submission submission = loader.in_own_process(name);
    outcome.toolchains[name] = toolchain_of(submission);
    if (named.empty() || std::ranges::count(named, name) > 0) {
      stored.push_back(submission);
      outcome.stored.insert(name);
      if (auto failure = failure_before_storing(submission, outcome, progress)) {
        wrong.failures.push_back(std::move(*failure));
        for (const BoardSet& set : *outcome.sets)
          wrong.untimed.push_back({name, &set, "it is wrong"});
        continue;
      }
    }
    timed.push_back(submission);
  }
  outcome.options.floor = loader.own_solver(std::string(floor_name));
  outcome.result = run_benchmarks(timed, *outcome.sets, outcome.options, progress);
  append(outcome.result.failures, wrong.failures);
  append(outcome.result.untimed, wrong.untimed);
  if (outcome.request.ranges) outcome.scaling = find_scaling(outcome.result, *outcome.sets);
  if (outcome.request.history && outcome.result.verdict().is_pass()) {
    outcome.record = record_of(outcome.result, stored, progress);
  }
}

// Adds the commit to the result and the history. Returns why it cannot be timed, if it cannot.
std::optional<std::string> time_commit(const Revision& revision, const LoadRevision& load,
                                       BenchOutcome& outcome, Progress& progress) {
  std::vector<Submission> timed;
  try {
    timed.push_back(load(revision));
  } catch (const Error& error) {
    return error.what();
  }
  if (const auto failure = failure_before_storing(timed[0], outcome, progress)) {
    return "it is wrong: " + failure->message;
  }
  const BenchResult result = run_benchmarks(timed, *outcome.sets, outcome.options, progress);
  if (!result.failures.empty()) return "it is wrong: " + result.failures[0].message;
  if (const auto& history = outcome.request.history) {
    append_record(*history, record_of(result, timed, progress));
  }
  append(outcome.result.measurements, result.measurements);
  return std::nullopt;
}

void time_commits(const FileInRange& file, BenchOutcome& outcome, const Loader& loader,
                  Progress& progress) {
  for (const Revision& revision : file.range.commits()) {
    const auto problem = time_commit(revision, loader.revisions_of(file.path), outcome, progress);
    // An old commit may be skipped, but the last one must be timed.
    outcome.result.is_complete = !problem;
    if (problem) progress.note("skipped " + SkippedCommit{revision, *problem}.describe());
  }
  if (outcome.result.measurements.empty()) throw Error("no commit of the range could be timed");
}

}  // namespace

BenchOptions sampling_for(const BenchRequest& request, std::size_t rows) {
  const bool is_stored = request.result_file || request.history;
  const bool is_chosen = request.samples || request.seconds_per_sample;
  // Two files are compared by their means, for which many samples of one process each are best.
  if (request.result_file && !is_chosen) {
    return {.samples = stored_samples,
            .max_samples = std::min(max_result_file_samples, samples_that_fit / int(rows)),
            .seconds_per_row = 6};
  }
  if (is_stored) {
    return {.samples = request.samples.value_or(stored_samples),
            .seconds_per_sample = request.seconds_per_sample.value_or(0.03)};
  }
  return {.samples = request.samples.value_or(min_shown_samples),
          .max_samples = request.samples.value_or(max_shown_samples),
          .seconds_per_row = 2,
          .seconds_per_sample = request.seconds_per_sample.value_or(0)};
}

BenchOutcome run_bench(const BenchRequest& request, const Loader& loader, Progress& progress) {
  const std::optional<FileInRange> range = range_in(request);
  RangeSets made = sets_for(request, loader.rules);
  const std::size_t rows_per_set =
      names_to_time(request, loader.rules).size() + 1;  // The floor too.
  BenchOutcome outcome{.request = request,
                       .options = sampling_for(request, rows_per_set * made.sets.size()),
                       .sets = std::make_shared<std::vector<BoardSet>>(std::move(made.sets)),
                       .skipped = made.skipped,
                       .result = {.cache = request.cache}};
  outcome.options.cache = request.cache;
  outcome.options.counts_instructions = request.counts_instructions;
  if (request.result_file || request.history) {
    outcome.options.yardstick = loader.own_solver(std::string(yardstick_name));
  }
  if (range) {
    time_commits(*range, outcome, loader, progress);
  } else {
    time_solutions(outcome, loader, progress);
  }
  return outcome;
}

bool record_in_history(const BenchOutcome& outcome) {
  const auto& history = outcome.request.history;
  if (history && outcome.record) append_record(*history, *outcome.record);
  return !history || outcome.result.untimed.empty();
}

BenchOutcome outcome_of(const SolverTimes& times) {
  BenchOutcome outcome{
      .options = {.samples = repetitions, .seconds_per_sample = seconds_per_repetition},
      .sets = std::make_shared<std::vector<BoardSet>>(times.sets),
      .result = {.is_by_google_benchmark = true,
                 .failures = failures_of_solvers(times.failures),
                 .is_complete = times.verdict().is_pass()}};
  for (const SolverTime& row : times.rows) {
    const BoardSet& set = outcome.sets->at(row.set);
    outcome.result.measurements.push_back({row.solver, &set, set.boards.size(), row.samples});
    if (row.solver != floor_name) outcome.toolchains[row.solver] = toolchain_of({});
  }
  return outcome;
}

}  // namespace shisen
