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

  // Otherwise the options would change nothing, and the two sides would pass as the same.
  void require_cpp(const Arguments& arguments, const std::string& name) const {
    const SolutionName parsed = SolutionName::parse(name);
    if (!parsed.is_command() && language_of(parsed.path) == languages()[0]) return;
    for (const std::string& option : {prefix + "-cxx", prefix + "-cxxflags"}) {
      if (!arguments.has(option)) continue;
      throw Error(fmt::format("--{} is for a C++ file, which {} is not", option, name));
    }
  }

  SolutionArguments applied_to(SolutionArguments shared) const {
    if (!cxx.empty()) shared.build.cxx = cxx;
    append(shared.build.cxxflags, cxxflags);
    return shared;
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
    old_side.declare(table);
    new_side.declare(table);
    table.add_flag({"markdown", "", "write a comment for a pull request"}, markdown);
    add_html(table, page);
    add_json(table, json);
    table.exclude("json", {"markdown"});
    add_rules(table, rules);
    add_building(table, build);
  }
};

void refuse_unused_options(const CompareArguments& arguments, bool from_files) {
  for (const char* option :
       {"instructions", "explain", "sets", "boards", "seed", "solver", "duration"}) {
    if (from_files && arguments.has(option)) {
      throw Error(fmt::format("--{} does not apply to result files", option));
    }
  }
  arguments.old_side.require_cpp(arguments, arguments.operands[0]);
  arguments.new_side.require_cpp(arguments, arguments.operands[1]);
  const auto is_build = [&](const std::string& name) {
    return kind_of_side(name, arguments.rules) == SideKind::build;
  };
  if (arguments.has("solver") && std::ranges::none_of(arguments.operands, is_build)) {
    throw Error("--solver is for comparing two builds of shisen");
  }
}

Report compare(const CompareArguments& arguments) {
  CompareRequest request = arguments.request;
  request.old_name = arguments.operands[0];
  request.new_name = arguments.operands[1];
  const bool from_files = compares_result_files(request, arguments.rules);
  refuse_unused_options(arguments, from_files);
  ProgressBar bar("compare");
  const SolutionArguments for_old = arguments.old_side.applied_to(arguments);
  const SolutionArguments for_new = arguments.new_side.applied_to(arguments);
  const ComparisonReport report =
      run_compare(request, {loader_for(for_old), loader_for(for_new)}, bar);

  Json json = json_header("compare", arguments.rules);
  if (!from_files) json["seed"] = in_digits(request.sets.seed);
  json.update(comparison_as_json(report));
  Report shown{.verdict = report.result.verdict(),
               .json = json,
               .text = arguments.markdown ? markdown_of(report) : describe_comparison(report),
               .is_whole = report.result.failures.empty()};
  shown.add_file(arguments.page, page_file, [report] { return comparison_page(report); });
  return shown;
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
      .examples = {"shisen compare git:main:src/my.cpp src/my.cpp --explain",
                   "shisen compare old.cpp new.cpp --instructions --threshold 1",
                   "shisen compare my.cpp my.cpp --new-cxxflags=-O3",
                   "shisen compare old.json new.json --markdown"},
      .handler = handler_of<CompareArguments, compare>};
}

}  // namespace shisen::cli
