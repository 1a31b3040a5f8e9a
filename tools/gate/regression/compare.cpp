#include "tools/gate/regression/compare.hpp"

#include "tools/gate/regression/result_file.hpp"
#include "tools/notation/writer.hpp"

namespace shisen {
namespace {

std::optional<fs::path> program_of_build(const std::string& name) {
  return find_program(fs::absolute(fs::is_directory(name) ? name + "/shisen" : name));
}

// One side of a live comparison.
struct Side {
  std::vector<Submission> submissions;  ///< One for each solver that is compared.
  std::optional<std::string> build;     ///< How it was built, if it is a build of shisen.
};

Side load_side(const std::string& name, const Strings& solvers, const Loader& loader) {
  const bool is_build = kind_of_side(name, loader.rules) == SideKind::build;
  const std::optional<fs::path> program = is_build ? program_of_build(name) : std::nullopt;
  if (!program) return {std::vector(solvers.size(), loader.in_own_process(name))};
  Side side;
  for (const std::string& solver : solvers) {
    auto [submission, environment] = loader.solver_of_build(*program, solver);
    submission.name = fmt::format("{} of {}", solver, name);
    side.submissions.push_back(submission);
    side.build = environment.build();
  }
  return side;
}

std::vector<ComparedPair> pair_up(const Side& before, const Side& after, const Strings& solvers) {
  const bool has_build = before.build || after.build;
  std::vector<ComparedPair> pairs(solvers.size());
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    pairs[i] = {.label = has_build ? solvers[i] + "/" : "",
                .old_side = before.submissions[i],
                .new_side = after.submissions[i]};
  }
  return pairs;
}

Results read_results(const fs::path& path) {
  if (fs::is_directory(path)) {
    throw BadRecord(path.string() +
                    " is a folder, but no build of shisen. Name one result file that shisen wrote; "
                    "Google Benchmark files of other programs cannot be compared");
  }
  return naming_errors(path, [&] { return results_from(read_file(path, max_record_bytes)); });
}

// A profiler that fails leaves a note, and the verdict stands.
void add_explanation(ComparisonReport& report, std::span<const ComparedPair> pairs,
                     std::span<const BoardSet> sets) {
  const Comparison& worst = report.result.worst();
  // The rows go pair by pair, and within a pair, set by set.
  const std::size_t row = &worst - report.result.rows.data();
  const ComparedPair& pair = pairs[row / sets.size()];
  const BoardSet& set = sets[row % sets.size()];
  try {
    report.explanation =
        explain_growth(pair.old_side, pair.new_side, set, geometric_mean(worst.old_samples),
                       geometric_mean(worst.new_samples));
  } catch (const SetupError& error) {
    report.result.notes.push_back(fmt::format("there is no explanation: {}", error.what()));
  }
}

// With a wrong OLD there is nothing to time, but NEW must be right: on the sets, and where OLD
// fails.
void check_new_alone(Comparisons& result, const Failure& old_failure, const Side& after,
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

ComparisonReport compare_programs(const CompareRequest& request, const SideLoaders& loaders,
                                  Progress& progress) {
  const Rules& rules = loaders.old_side.rules;
  const std::vector<BoardSet> sets = make_sets(request.sets, rules);
  const Strings solvers =
      request.solvers.empty() ? Strings{default_solver_name(rules)} : request.solvers;
  const Side before = load_side(request.old_name, solvers, loaders.old_side);
  const Side after = load_side(request.new_name, solvers, loaders.new_side);
  const std::vector<ComparedPair> pairs = pair_up(before, after, solvers);

  ComparisonReport report{request.old_name, request.new_name,
                          compare_live(pairs, sets, request.options, progress)};
  if (const auto& old_failure = report.result.old_failure) {
    check_new_alone(report.result, *old_failure, after, sets);
  }
  if (!report.result.failures.empty() && request.old_name == request.new_name) {
    report.result.add_note("it failed as NEW");
  }
  if (rules != judge_rules) report.result.add_note("the rules are " + describe(rules));
  for (const Side* side : {&before, &after}) {
    std::ranges::copy(side->submissions[0].notes(), std::back_inserter(report.result.notes));
  }
  if (before.build && after.build) {
    report.result.note_difference("builds", *before.build, *after.build);
  }
  const Submission& old_one = before.submissions[0];
  const Submission& new_one = after.submissions[0];
  if (old_one.has_source() && new_one.has_source()) {
    report.result.note_difference("compilers or flags", toolchain_of(old_one).describe(),
                                  toolchain_of(new_one).describe());
  }
  if (request.explains && !report.result.rows.empty()) {
    progress.show_part(0, "profiling");
    add_explanation(report, pairs, sets);
  }
  return report;
}

}  // namespace

SideKind kind_of_side(const std::string& name, const Rules& rules) {
  if (names_a_program(name) || find_built_in(name, rules)) return SideKind::solution;
  if (name.ends_with(".json")) return SideKind::results;
  if (program_of_build(name)) return SideKind::build;
  // A name that is nothing at all gets its error when it is loaded as a solution.
  return fs::exists(name) ? SideKind::results : SideKind::solution;
}

bool compares_result_files(const CompareRequest& request, const Rules& rules) {
  const bool old_is_file = kind_of_side(request.old_name, rules) == SideKind::results;
  const bool new_is_file = kind_of_side(request.new_name, rules) == SideKind::results;
  if (old_is_file == new_is_file) return old_is_file;
  throw Error((old_is_file ? request.old_name : request.new_name) +
              " is a result file, and can only be compared with another");
}

ComparisonReport run_compare(const CompareRequest& request, const SideLoaders& loaders,
                             Progress& progress) {
  if (!compares_result_files(request, loaders.old_side.rules)) {
    return compare_programs(request, loaders, progress);
  }
  const Results before = read_results(request.old_name);
  const Results after = read_results(request.new_name);
  return {request.old_name, request.new_name,
          compare_results(before, after, request.options.threshold)};
}

}  // namespace shisen
