#include "tools/gate/regression/compare.hpp"

#include "tools/gate/regression/programs.hpp"
#include "tools/gate/regression/result_file.hpp"
#include "tools/notation/writer.hpp"

namespace shisen {
namespace {

std::optional<fs::path> program_of_build(const std::string& name) {
  return find_program(fs::absolute(fs::is_directory(name) ? name + "/shisen" : name));
}

struct LoadedSide {
  std::vector<Submission> submissions;  ///< One for each solver that is compared.
  std::optional<std::string> build;     ///< How it was built, if it is a build of shisen.
};

LoadedSide load_side(const CompareSide& side, const Strings& solvers) {
  const auto program =
      side.kind() == SideKind::build_of_shisen ? program_of_build(side.name) : std::nullopt;
  if (!program) return {std::vector(solvers.size(), side.loader.in_own_process(side.name))};
  LoadedSide loaded;
  for (const std::string& solver : solvers) {
    auto [submission, environment] = side.loader.solver_of_build(*program, solver);
    submission.name = fmt::format("{} of {}", solver, side.name);
    loaded.submissions.push_back(submission);
    loaded.build = environment.build();
  }
  return loaded;
}

Results read_results(const fs::path& path) {
  return naming_errors(path, [&] { return results_from(read_file(path, max_record_bytes)); });
}

// A profiler that fails leaves a note, and the verdict stands. A wrong answer counts as ever.
void add_explanation(CompareOutcome& outcome, std::span<const ComparedPair> pairs,
                     std::span<const BoardSet> sets) {
  const Comparison& worst = outcome.worst();
  // The rows go pair by pair, and within a pair, set by set.
  const std::size_t row = &worst - outcome.rows.data();
  const ComparedPair& pair = pairs[row / sets.size()];
  const BoardSet& set = sets[row % sets.size()];
  try {
    outcome.explanation =
        explain_growth(pair.old_side, pair.new_side, set, geometric_mean(worst.old_samples),
                       geometric_mean(worst.new_samples));
  } catch (const SetupError& error) {
    outcome.notes.push_back(fmt::format("there is no explanation: {}", error.what()));
  } catch (const WrongWhileTimed& wrong) {
    blame_side(outcome, wrong, pairs);
  }
}

// If OLD is wrong, nothing is timed. NEW must still be right, on the sets and where OLD fails.
void check_new_alone(Comparisons& result, const Failure& old_failure, const LoadedSide& after,
                     std::vector<BoardSet> sets) {
  const std::size_t benchmarks = sets.size() * after.submissions.size();
  sets.push_back(make_set("the failure of OLD", old_failure.calls, old_failure.rules));
  try {
    for (const Submission& submission : after.submissions) {
      for (const BoardSet& set : sets) verify(submission, set);
    }
    result.without_baseline = benchmarks;
  } catch (const WrongWhileTimed& wrong) {
    result.failures.push_back(diagnose(wrong));
  }
  result.add_note(fmt::format("OLD is wrong, so it is no baseline: {} on {:.120}",
                              name_of(old_failure.kind), as_slashes(old_failure.calls.back())));
}

void note_builds(CompareOutcome& outcome, const LoadedSide& before, const LoadedSide& after) {
  const Submission& old_one = before.submissions[0];
  const Submission& new_one = after.submissions[0];
  append(outcome.notes, old_one.notes());
  append(outcome.notes, new_one.notes());
  if (before.build && after.build) outcome.note_difference("builds", *before.build, *after.build);
  if (old_one.has_source()) outcome.old_toolchain = toolchain_of(old_one);
  if (new_one.has_source()) outcome.new_toolchain = toolchain_of(new_one);
  if (outcome.old_toolchain && outcome.new_toolchain) {
    outcome.note_difference("compilers or flags", outcome.old_toolchain->describe(),
                            outcome.new_toolchain->describe());
  }
}

// A solution that is only meant for the user's own boards is checked on those alone.
Comparisons compare_if_right(std::span<const ComparedPair> pairs, std::span<const BoardSet> sets,
                             const CompareRequest& request, Progress& progress) {
  const LiveOptions& options = request.options;
  if (request.sets.board_file) return compare_live(pairs, sets, options, progress);
  const auto failure_of = [&](Submission ComparedPair::* side) {
    std::optional<Failure> failure;
    for (const ComparedPair& pair : pairs) {
      if (!failure) failure = failure_in_quick_plan(pair.*side, sets[0].rules, progress);
    }
    return failure;
  };
  Comparisons untimed{options.threshold, options.counts_instructions};
  if (auto failure = failure_of(&ComparedPair::new_side)) {
    untimed.failures.push_back(std::move(*failure));
    return untimed;
  }
  const Comparisons timed = compare_live(pairs, sets, options, progress);
  // OLD may be faster only because it is wrong, and the change that mends it is not to blame.
  if (timed.count(Change::slower) > 0) untimed.old_failure = failure_of(&ComparedPair::old_side);
  return untimed.old_failure ? untimed : timed;
}

CompareOutcome compare_solutions(const CompareRequest& request, Progress& progress) {
  const Rules& rules = request.old_side.loader.rules;
  const std::vector<BoardSet> sets = make_sets(request.sets, rules);
  const Strings solvers =
      request.solvers.empty() ? Strings{default_solver_name(rules)} : request.solvers;
  const LoadedSide before = load_side(request.old_side, solvers);
  const LoadedSide after = load_side(request.new_side, solvers);
  std::vector<ComparedPair> pairs;
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    const std::string label = before.build || after.build ? solvers[i] + "/" : "";
    pairs.push_back({label, before.submissions[i], after.submissions[i]});
  }

  CompareOutcome outcome{compare_if_right(pairs, sets, request, progress), request.old_side.name,
                         request.new_side.name};
  if (request.explains && !outcome.rows.empty()) {
    progress.show_part(0, "profiling");
    add_explanation(outcome, pairs, sets);
  }
  if (outcome.old_failure) check_new_alone(outcome, *outcome.old_failure, after, sets);
  if (!outcome.failures.empty() && outcome.old_name == outcome.new_name) {
    outcome.add_note("it failed as NEW");
  }
  if (rules != judge_rules) outcome.add_note("the rules are " + describe(rules));
  note_builds(outcome, before, after);
  return outcome;
}

}  // namespace

SideKind CompareSide::kind() const {
  if (names_a_program(name) || find_built_in(name, loader.rules)) return SideKind::solution;
  if (name.ends_with(".json")) return SideKind::result_file;
  if (program_of_build(name)) return SideKind::build_of_shisen;
  // An unknown name gets its error when it is loaded as a solution.
  return fs::exists(name) ? SideKind::result_file : SideKind::solution;
}

bool CompareRequest::is_of_result_files() const {
  const bool old_is_file = old_side.kind() == SideKind::result_file;
  const bool new_is_file = new_side.kind() == SideKind::result_file;
  if (old_is_file == new_is_file) return old_is_file;
  throw Error((old_is_file ? old_side : new_side).name +
              " is a result file, and can only be compared with another");
}

CompareOutcome run_compare(const CompareRequest& request, Progress& progress) {
  const std::string& old_name = request.old_side.name;
  const std::string& new_name = request.new_side.name;
  if (const auto& filter = request.benchmarks) {
    return {compare_programs(old_name, new_name, *filter, request.options, progress), old_name,
            new_name};
  }
  if (!request.is_of_result_files()) return compare_solutions(request, progress);
  const Results before = read_results(old_name);
  const Results after = read_results(new_name);
  return {compare_results(before, after, request.options.threshold), old_name, new_name};
}

}  // namespace shisen
