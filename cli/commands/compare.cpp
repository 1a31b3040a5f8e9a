#include <cmath>

#include "base/table.hpp"
#include "bench/regression/live.hpp"
#include "bench/regression/result_file.hpp"
#include "cli/options.hpp"
#include "cli/present/findings.hpp"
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

Comparisons compare_programs(const Arguments& arguments) {
  LiveOptions options{.threshold = read_threshold(arguments),
                      .counts_instructions = arguments.has("instructions")};
  options.seconds = arguments.decimal("duration", some_seconds).value_or(options.seconds);
  const std::vector<BoardSet> sets = read_sets(arguments, /*with_scaling=*/false);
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
  Comparisons result = compare_live(pairs, sets, options, bar);
  if (!before.build.empty() && !after.build.empty()) {
    result.note_difference("builds", before.build, after.build);
  }
  return result;
}

Comparisons compare_files(const Arguments& arguments) {
  for (const char* option : {"instructions", "sets", "boards", "seed", "solver", "duration"}) {
    if (arguments.has(option)) {
      throw Error(fmt::format("--{} does not apply to result files", option));
    }
  }
  const Results before = read_results(arguments.operands()[0]);
  return compare_results(before, read_results(arguments.operands()[1]), read_threshold(arguments));
}

std::string conclusion_of(const Comparisons& result) {
  if (!result.failures.empty()) {
    return result.failures[0].solution + " is wrong, so it was not timed.";
  }
  const std::string threshold = fmt::format("{:g}%", 100 * result.threshold);
  const std::string of_all = " of " + counted(result.rows.size(), "benchmark");
  if (const std::size_t slower = result.count(Change::slower); slower > 0) {
    return fmt::format("{}{} became more than {} slower.", slower, of_all, threshold);
  }
  if (const std::size_t noisy = result.count(Change::too_noisy); noisy > 0) {
    return fmt::format("For {}{}, a slowdown of {} is neither shown nor ruled out.", noisy, of_all,
                       threshold);
  }
  return fmt::format("A slowdown of more than {} is ruled out on every benchmark.", threshold);
}

constexpr std::string_view comparison_alignment = "lrrrrrl";

Table comparison_table(const Comparisons& result) {
  const bool exact = result.counts_instructions;
  const auto typical = [&](const std::vector<double>& samples) {
    return exact ? with_commas(std::llround(samples[0])) : format_seconds(median(samples));
  };
  Table table{{exact ? "instructions per board" : "time per board", "old", "new", "new/old",
               "95% interval", "samples", "verdict"}};
  for (const auto& [name, before, after, ratio, change] : result.rows) {
    const std::string interval =
        exact ? "exact" : fmt::format("{:.3f} to {:.3f}", ratio.low, ratio.high);
    table.push_back(
        {name, typical(before), typical(after), fmt::format("{:.3f}", ratio.estimate), interval,
         std::to_string(std::min(before.size(), after.size())),
         std::string(change == Change::too_noisy ? "too noisy to say" : name_of(change))});
  }
  return table;
}

std::string text_of(const Comparisons& result, const Words& names) {
  if (!result.failures.empty()) return describe_failures(result.failures);
  std::string text =
      fmt::format("Old: {}\nNew: {}\n\n{}\n", printable(names[0]), printable(names[1]),
                  aligned(comparison_table(result), comparison_alignment));
  for (const std::string& note : result.notes) text += "Note: " + printable(note) + ".\n";
  return text + verdict_label(result.verdict()) + "  " + conclusion_of(result) + "\n";
}

std::string markdown_of(const Comparisons& result, const Words& names) {
  std::string text = fmt::format(
      "**{}**: {}\n\nOld: {}; new: {}\n\n", upper_cased(result.verdict().name()),
      markdown_text(conclusion_of(result)), markdown_text(names[0]), markdown_text(names[1]));
  for (const Failure& failure : result.failures) {
    text += fmt::format("{} on `{}`: {}\n", name_of(failure.kind),
                        as_arguments(failure.calls.back()), markdown_text(failure.message));
  }
  if (result.failures.empty()) text += as_markdown(comparison_table(result), comparison_alignment);
  for (const std::string& note : result.notes) text += "\nNote: " + markdown_text(note) + ".\n";
  return text;
}

Json json_of(const Comparisons& result, const Words& names) {
  Json json{{"options",
             {{"threshold", 100 * result.threshold}, {"instructions", result.counts_instructions}}},
            {"old", names[0]},
            {"new", names[1]},
            {"verdict", result.verdict().name()},
            {"unit", result.counts_instructions ? "instructions" : "seconds"},
            {"notes", result.notes},
            {"comparisons", Json::array()},
            {"failures", shisen::json_of(result.failures)}};
  for (const Comparison& row : result.rows) {
    json["comparisons"].push_back({{"name", row.name},
                                   {"verdict", name_of(row.change)},
                                   {"ratio", row.ratio.estimate},
                                   {"low", row.ratio.low},
                                   {"high", row.ratio.high},
                                   {"old_samples", row.old_samples},
                                   {"new_samples", row.new_samples}});
  }
  return json;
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
  const Comparisons result = from_files ? compare_files(arguments) : compare_programs(arguments);
  Json json = json_header("compare", rules);
  if (!from_files) json["seed"] = in_digits(read_seed(arguments, default_bench_seed));
  json.update(json_of(result, names));
  return {result.verdict(), json,
          arguments.has("markdown") ? markdown_of(result, names) : text_of(result, names)};
}

}  // namespace

Command compare_command() {
  return {.name = "compare",
          .operands = "OLD NEW",
          .summary = "say whether NEW is slower than OLD: a performance gate",
          .details =
              "OLD and NEW are two solutions, two builds of shisen, or two result files of bench\n"
              "--out. Exits 1 if NEW is wrong, or slower both significantly and by more than the\n"
              "threshold; 0 if such a slowdown is ruled out; and 3 if the machine is too noisy to\n"
              "say.",
          .options = {{threshold_option,
                       {"instructions", "", "count instructions under Valgrind, instead of timing"},
                       {"duration", "SECONDS", "stop sampling after this long (default: 35)"},
                       {"solver", "NAME",
                        "which solver of two builds (default: bitmask); may be repeated", true},
                       {"markdown", "", "write a comment for a pull request"},
                       json_option},
                      set_options(),
                      rules_options(),
                      solution_options()},
          .examples = {"shisen compare git:main:src/my.cpp src/my.cpp",
                       "shisen compare old.cpp new.cpp --instructions --threshold 1",
                       "shisen compare old.json new.json --markdown"},
          .run = compare};
}

}  // namespace shisen::cli
