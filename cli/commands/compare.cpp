
#include "bench/regression/live.hpp"
#include "bench/regression/result_file.hpp"
#include "cli/options.hpp"
#include "cli/present/comparison.hpp"
#include "cli/present/progress_bar.hpp"

namespace shisen::cli {
namespace {

// The program, if the name is a build of shisen or a folder that holds one.
std::optional<fs::path> find_build(const std::string& name, const Rules& rules) {
  if (names_a_program(name) || name.ends_with(".json") || find_built_in(name, rules)) return {};
  return find_program(fs::absolute(fs::is_directory(name) ? name + "/shisen" : name));
}

bool names_results(const std::string& name, const Rules& rules) {
  if (names_a_program(name) || find_built_in(name, rules) || find_build(name, rules)) return false;
  return fs::exists(name) || name.ends_with(".json");
}

// One side of a live comparison: a solution, or some solvers of a build.
struct Side {
  std::vector<Submission> submissions;
  std::string build;
};

Side read_side(const std::string& name, const Words& solvers, const Arguments& arguments) {
  const auto build = find_build(name, read_rules(arguments));
  if (!build) return {std::vector(solvers.size(), read_timed_program(name, arguments))};
  Side side;
  for (const std::string& solver : solvers) {
    auto [submission, environment] = solver_in_build(*build, solver, arguments);
    submission.name = fmt::format("{} of {}", solver, name);
    side.submissions.push_back(submission);
    side.build = environment.build();
  }
  return side;
}

// Of the benchmark that slowed down most. A profiler that fails must not cost the verdict.
void add_explanation(ComparisonReport& report, std::span<const ComparedPair> pairs,
                     std::span<const BoardSet> sets) {
  const Comparison& worst = report.result.worst();
  const std::size_t row = &worst - report.result.rows.data();
  const ComparedPair& pair = pairs[row / sets.size()];
  try {
    report.explanation =
        explain_growth(pair.old_side, pair.new_side, sets[row % sets.size()],
                       geometric_mean(worst.old_samples), geometric_mean(worst.new_samples));
  } catch (const SetupError& error) {
    report.result.notes.push_back(fmt::format("there is no explanation: {}", error.what()));
  }
}

ComparisonReport compare_programs(const Arguments& arguments) {
  const LiveOptions options = read_live_options(arguments);
  const std::vector<BoardSet> sets = read_sets(arguments);
  Words solvers = arguments.texts("solver");
  if (solvers.empty()) solvers.push_back(default_solver_name(read_rules(arguments)));
  const Side before = read_side(arguments.operands()[0], solvers, arguments);
  const Side after = read_side(arguments.operands()[1], solvers, arguments);
  const bool has_build = !before.build.empty() || !after.build.empty();
  if (arguments.has("solver") && !has_build) {
    throw Error("--solver is for comparing two builds of shisen");
  }
  std::vector<ComparedPair> pairs(solvers.size());
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    pairs[i] = {.label = has_build ? solvers[i] + "/" : "",
                .old_side = before.submissions[i],
                .new_side = after.submissions[i]};
  }
  ProgressBar bar("compare");
  ComparisonReport report{arguments.operands(), compare_live(pairs, sets, options, bar)};
  for (const Side* side : {&before, &after}) {
    std::ranges::copy(side->submissions[0].notes(), std::back_inserter(report.result.notes));
  }
  if (!before.build.empty() && !after.build.empty()) {
    report.result.note_difference("builds", before.build, after.build);
  }
  if (arguments.has("explain") && !report.result.rows.empty()) {
    bar.show_part(0, "profiling");
    add_explanation(report, pairs, sets);
  }
  return report;
}

ComparisonReport compare_files(const Arguments& arguments) {
  for (const char* option :
       {"instructions", "explain", "sets", "boards", "seed", "solver", "duration"}) {
    if (arguments.has(option)) {
      throw Error(fmt::format("--{} does not apply to result files", option));
    }
  }
  const Results before = read_results(arguments.operands()[0]);
  return {arguments.operands(), compare_results(before, read_results(arguments.operands()[1]),
                                                read_threshold(arguments))};
}

Report compare(const Arguments& arguments) {
  arguments.expect_operands(2, 2, "OLD and NEW");
  arguments.exclude("json", {"markdown"});
  const Rules rules = read_rules(arguments);
  const Words& names = arguments.operands();
  const bool from_files = names_results(names[0], rules);
  if (from_files != names_results(names[1], rules)) {
    throw Error(names[from_files ? 0 : 1] +
                " is a result file, and can only be compared with another");
  }
  const auto page = read_output_path(arguments, "html", page_file);
  const ComparisonReport report =
      from_files ? compare_files(arguments) : compare_programs(arguments);
  Json json = json_header("compare", rules);
  if (!from_files) json["seed"] = in_digits(read_seed(arguments, default_bench_seed));
  json.update(comparison_as_json(report));
  const auto write_files = [=] {
    if (page) write_comparison_page(*page, report);
  };
  return {report.result.verdict(), json,
          arguments.has("markdown") ? markdown_of(report) : describe_comparison(report),
          write_files};
}

}  // namespace

Command compare_command() {
  return {
      .name = "compare",
      .operands = "OLD NEW",
      .summary = "say whether NEW is slower than OLD: a performance gate",
      .details =
          "OLD and NEW are two solutions, two builds of shisen, or two result files of bench\n"
          "--out. Exits 1 if NEW is wrong, or significantly slower with an estimate above the\n"
          "threshold; 0 if a slowdown above the threshold is ruled out; and 3 if neither can be\n"
          "shown.",
      .options = {live_options(),
                  {{"explain", "", "profile both, and say which functions grew"},
                   {"solver", "NAME",
                    "which solver of two builds (default: bitmask); may be repeated", true},
                   {"markdown", "", "write a comment for a pull request"},
                   html_option,
                   json_option},
                  set_options(),
                  rules_options(),
                  solution_options()},
      .examples = {"shisen compare git:main:src/my.cpp src/my.cpp --explain",
                   "shisen compare old.cpp new.cpp --instructions --threshold 1",
                   "shisen compare old.json new.json --markdown"},
      .run = compare};
}

}  // namespace shisen::cli
