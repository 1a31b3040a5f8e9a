#include "tools/gate/regression/compare.hpp"

#include "tools/cli/command.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/options/timing.hpp"
#include "tools/cli/present/comparison.hpp"
#include "tools/cli/present/progress_bar.hpp"

namespace shisen::cli {
namespace {

// How one side is built, where that differs from the other.
struct SideOptions {
  std::string prefix;  ///< Of its options: "old" or "new".
  Strings cxx;
  Strings cxxflags;

  void declare(OptionTable& table) {
    const std::string side = upper_cased(prefix);
    table.add({prefix + "-cxx", "COMPILER", "the C++ compiler of " + side, "that of --cxx"}, cxx,
              read_compiler);
    table.add({prefix + "-cxxflags", "FLAGS", "more flags for " + side + ", after --cxxflags"},
              cxxflags, read_shell_words);
  }

  // For any other solution the options would be ignored, and the comparison would pass wrongly.
  void require_cpp(const Arguments& arguments, const std::string& name) const {
    const SolutionName parsed = SolutionName::parse(name);
    const Language* builder = builder_of(parsed.path);
    if (builder == languages()[0] || builder == &cmake_project) return;
    for (const std::string& option : {prefix + "-cxx", prefix + "-cxxflags"}) {
      if (!arguments.has(option)) continue;
      throw Error(fmt::format("--{} is for a C++ file or project, which {} is not", option, name));
    }
  }

  CompareSide side_named(const std::string& name, SolutionArguments shared) const {
    if (!cxx.empty()) shared.build.cxx = cxx;
    append(shared.build.cxxflags, cxxflags);
    return {name, loader_for(shared)};
  }
};

struct CompareArguments : SolutionArguments {
  CompareRequest request;
  SideOptions old_side{"old"};
  SideOptions new_side{"new"};
  bool markdown = false;
  std::optional<std::string> page;

  void declare(OptionTable& table) {
    table.allow_operands(2, 2, "OLD and NEW");
    add_live_options(table, request.options);
    add_sets(table, request.sets, "those of 100x100");
    table.add_flag({"explain", "", "profile both, and say which functions grew"}, request.explains);
    table.add_repeated(
        {"solver", "NAME", "which solver of two builds; may be repeated", "the fastest exact one"},
        request.solvers);
    table.add_text(
        {"benchmarks", "REGEX", "OLD and NEW are Google Benchmark programs; time those that match"},
        request.benchmarks);
    old_side.declare(table);
    new_side.declare(table);
    table.add_flag({"markdown", "", "write a comment for a pull request"}, markdown);
    add_html(table, page);
    table.exclude("json", {"markdown"});
    add_rules(table, rules);
    add_building(table, build);
  }
};

// `options` has spaces between the names.
void allow_only(const Arguments& arguments, std::string_view options, std::string_view sides) {
  for (const auto& [option, value] : arguments.given) {
    if (is_among(option.name, options) || is_among(option.name, "markdown html json")) continue;
    throw Error(fmt::format("--{} does not apply to {}", option.name, sides));
  }
}

void refuse_unused_options(const CompareArguments& arguments, const CompareRequest& request) {
  if (request.benchmarks)
    return allow_only(arguments, "benchmarks threshold duration", "Google Benchmark programs");
  if (request.is_of_result_files()) return allow_only(arguments, "threshold", "result files");
  arguments.old_side.require_cpp(arguments, arguments.operands[0]);
  arguments.new_side.require_cpp(arguments, arguments.operands[1]);
  const bool has_build = request.old_side.kind() == SideKind::build_of_shisen ||
                         request.new_side.kind() == SideKind::build_of_shisen;
  if (arguments.has("solver") && !has_build) {
    throw Error("--solver is for comparing two builds of shisen");
  }
}

Report compare(const CompareArguments& arguments) {
  CompareRequest request = arguments.request;
  request.old_side = arguments.old_side.side_named(arguments.operands[0], arguments);
  request.new_side = arguments.new_side.side_named(arguments.operands[1], arguments);
  refuse_unused_options(arguments, request);
  Json json = json_header("compare", arguments.rules);
  if (!request.benchmarks && !request.is_of_result_files())
    json["seed"] = in_digits(request.sets.seed);
  ProgressBar bar("compare");
  const CompareOutcome outcome = run_compare(request, bar);

  json.update(comparison_as_json(outcome));
  if (outcome.has_rules_in_note) json["rules"] = nullptr;
  Report report{.verdict = outcome.verdict(),
                .json = json,
                .text = arguments.markdown ? markdown_of(outcome) : describe_comparison(outcome),
                .is_whole = outcome.failures.empty()};
  report.add_file(arguments.page, page_file, [outcome] { return comparison_page(outcome); });
  return report;
}

}  // namespace

Command compare_command() {
  return {
      .name = "compare",
      .operands = "OLD NEW",
      .summary = "say whether NEW is slower than OLD: a performance gate",
      .details =
          "OLD and NEW are two solutions, two builds of shisen, two result files of bench --out,\n"
          "or with --benchmarks, two Google Benchmark programs. Exits 1 if NEW is wrong, or\n"
          "significantly slower with an estimate above the threshold; 0 if a slowdown above the\n"
          "threshold is ruled out; and 3 if neither can be shown.",
      .examples = {"shisen compare git:main:src/my.cpp src/my.cpp --explain",
                   "shisen compare git:main:CMakeLists.txt CMakeLists.txt",
                   "shisen compare old/my_bench new/my_bench --benchmarks 'Solve/.*'",
                   "shisen compare old.cpp new.cpp --instructions --threshold 1",
                   "shisen compare my.cpp my.cpp --new-cxxflags=-O3",
                   "shisen compare old.json new.json --markdown"},
      .handler = handler_of<CompareArguments, compare>};
}

}  // namespace shisen::cli
