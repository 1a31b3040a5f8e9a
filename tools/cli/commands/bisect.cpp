#include "tools/gate/regression/bisect.hpp"

#include "base/cores.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/options/timing.hpp"
#include "tools/cli/present/comparison.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/cli/present/progress_bar.hpp"
#include "tools/gate/regression/bisect_wrong.hpp"
#include "tools/jobs/result.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

struct BisectArguments : SolutionArguments {
  LiveOptions options;
  SetChoice sets;
  bool looks_for_wrong = false;
  CheckOptions check;

  void declare(OptionTable& table) {
    table.allow_operands(2, 2, "GOOD..BAD and PATH");
    table.add_flag(
        {"wrong", "", "find the first commit that is wrong, not the first that is slower"},
        looks_for_wrong);
    add_plan(table, check);
    table.exclude("wrong", {"threshold", "instructions", "duration", "sets"});
    add_live_options(table, options);
    add_sets(table, sets, "those of 100x100");
    add_rules(table, rules);
    add_building(table, build);
  }
};

std::string describe_culprit(const Bisection& result, const BisectArguments& arguments) {
  const BisectStep& whole = result.steps.front();
  const BisectStep& step = result.steps.back();
  std::string text =
      fmt::format("The first slower commit is {}: {:+.1f}% on {}.\n", name_commit(step.after),
                  100 * (step.row.ratio.estimate - 1), printable(step.row.name));
  if (result.leaves_unexplained(arguments.options.threshold)) {
    text += fmt::format("That is only part of the slowdown: bisect {}..{} for the rest.\n",
                        step.after.short_name(), whole.after.short_name());
  }
  const auto file_at = [&](const Revision& revision) {
    return printable(
        shell_word(SolutionName::in_revision(revision.short_name(), arguments.operands[1]).text));
  };
  // `compare` gets the same options, so that it builds and times in the same way.
  const auto is_for_compare = [](const Option& option) { return option.name != "json"; };
  return text + fmt::format("To see what grew:\n  shisen compare {} {} --explain{}",
                            file_at(step.before), file_at(step.after),
                            printable(given_flags(arguments, is_for_compare)));
}

std::string describe_candidates(const CommitSearch& result, std::string_view kind) {
  return fmt::format("Commits were skipped, so the first {} one is any of:\n  {}", kind,
                     join(result.candidates, "\n  ", name_commit));
}

// What comes between the steps and the verdict.
std::string describe_builds(const CommitSearch& result) {
  std::string text;
  if (result.toolchain) text = "Compiler: " + printable(result.toolchain->describe()) + "\n";
  for (const SkippedCommit& each : result.skipped) text += "Skipped " + each.describe() + "\n";
  return text;
}

std::string conclusion_of(const Bisection& result, const BisectArguments& arguments) {
  if (result.culprit) return describe_culprit(result, arguments);
  const BisectStep& last = result.steps.back();
  if (result.verdict().is_pass()) {
    return fmt::format(
        "From the first commit to the last, a slowdown of more than {:g}% is ruled out.",
        100 * arguments.options.threshold);
  }
  if (result.is_across_fork) {
    return "The last commit is slower than the first, but not than the commit where their "
           "branches\nsplit. So the other branch became faster, and no commit here is to blame.";
  }
  if (result.change == Change::too_noisy) {
    return "It is too noisy to say whether the last commit is slower. Try --instructions, or a "
           "longer --duration.";
  }
  if (last.row.change == Change::slower) return describe_candidates(result, "slower");
  return fmt::format(
      "The last commit is slower, but no one commit could be confirmed. The slowdown may "
      "have\ncome in small steps; it passes the threshold near {}.",
      name_commit(last.after));
}

std::string text_of(const Bisection& result, const BisectArguments& arguments) {
  TextTable table{{"commit", "against", "boards", "ratio", "95% interval", "samples"}};
  for (const auto& [before, after, row] : result.steps) {
    table.push_back({after.short_name(), before.short_name(), row.name});
    append(table.back(), ratio_cells(row));
  }
  return aligned(table, "lllr") + "\n" + describe_builds(result) + verdict_label(result.verdict()) +
         "  " + conclusion_of(result, arguments) + "\n";
}

Json json_of_search(const CommitSearch& result, const Verdict& verdict) {
  const auto& culprit = result.culprit;
  Json json{{"verdict", verdict.name()},
            {"commit", culprit ? Json(culprit->commit) : Json()},
            {"subject", culprit ? Json(culprit->subject) : Json()},
            {"compiler", result.toolchain ? Json(result.toolchain->describe()) : Json()},
            {"skipped", Json::array()},
            {"skip_reasons", Json::object()},
            {"candidates", Json::array()}};
  for (const auto& [revision, reason] : result.skipped) {
    json["skipped"].push_back(revision.commit);
    json["skip_reasons"][revision.commit] = reason;
  }
  for (const Revision& revision : result.candidates) json["candidates"].push_back(revision.commit);
  return json;
}

Json json_of(const Bisection& result) {
  Json json = json_of_search(result, result.verdict());
  json["ratio"] = (result.culprit ? result.steps.back() : result.steps.front()).row.ratio.estimate;
  for (const auto& [before, after, row] : result.steps) {
    json["steps"].push_back({{"commit", after.commit},
                             {"against", before.commit},
                             {"set", row.name},
                             {"ratio", row.ratio.estimate},
                             {"low", row.ratio.low},
                             {"high", row.ratio.high},
                             {"samples", row.new_samples.size()}});
  }
  return json;
}

std::string conclusion_of(const WrongBisection& result, CheckPlan plan) {
  if (result.culprit)
    return fmt::format("The first wrong commit is {}.", name_commit(*result.culprit));
  if (!result.candidates.empty()) return describe_candidates(result, "wrong");
  if (!result.obstacle.empty()) return result.obstacle;
  return fmt::format("The last commit passes the {} plan.", name_of(plan));
}

Report bisect_by_answers(const RevisionRange& range, BisectArguments arguments) {
  CheckOptions options = arguments.check;
  options.own_boards = arguments.sets.board_file;
  const std::uint64_t seed = arguments.has("seed") ? arguments.sets.seed : default_check_seed;
  options.settings = {.setup = {.rules = arguments.rules, .sample_seed = seed},
                      .jobs = allotted_cores()};
  options.copy_piped_boards();
  arguments.build.follows_the_judge = true;
  const LoadRevision load = loader_for(arguments).revisions_of(arguments.operands[1]);
  ProgressBar bar("bisect");
  const WrongBisection result = bisect_wrong(commits_to_search(range, bar), load, options, bar);

  Json json = json_header("bisect", arguments.rules, seed);
  json["options"] = {{"wrong", true}, {"plan", name_of(options.chosen_plan())}};
  json.update(json_of_search(result, result.verdict()));
  json["failures"] = shisen::json_of(result.failures);
  TextTable table;
  for (const auto& [commit, is_wrong] : result.steps) {
    json["steps"].push_back({{"commit", commit.commit}, {"wrong", is_wrong}});
    table.push_back({is_wrong ? "fails" : "passes", name_commit(commit)});
  }
  std::string text = rules_line(arguments.rules) + aligned(table, "ll") + "\n";
  if (!result.failures.empty()) text += describe_failures(result.failures) + "\n";
  text += describe_builds(result) + describe_notes(result.notes) + verdict_label(result.verdict()) +
          "  " + conclusion_of(result, options.chosen_plan()) + "\n";
  return {result.verdict(), json, text};
}

Report bisect_range(const BisectArguments& arguments) {
  const std::string& range_text = arguments.operands[0];
  const auto range = RevisionRange::parse(range_text);
  if (!range) throw Error("expected GOOD..BAD, such as v1.0..HEAD, not " + in_quotes(range_text));
  if (arguments.looks_for_wrong) return bisect_by_answers(*range, arguments);
  for (const char* option : {"plan", "no-sanitize"}) {
    if (arguments.has(option)) throw Error(fmt::format("--{} needs --wrong", option));
  }
  const LiveOptions& options = arguments.options;
  ProgressBar bar("bisect");
  const Bisection result =
      run_bisect(*range, loader_for(arguments).revisions_of(arguments.operands[1]),
                 make_sets(arguments.sets, arguments.rules), options, bar);

  Json json = json_header("bisect", arguments.rules, arguments.sets.seed);
  json["options"] = {{"threshold", 100 * options.threshold},
                     {"instructions", options.counts_instructions}};
  json.update(json_of(result));
  return {result.verdict(), json, rules_line(arguments.rules) + text_of(result, arguments)};
}

}  // namespace

Command bisect_command() {
  return {
      .name = "bisect",
      .operands = "GOOD..BAD PATH",
      .summary = "find the commit that made a solution slower, or wrong",
      .details =
          "Searches the commits of the current repository, without touching its working tree.\n"
          "Commits that do not build are skipped; without --wrong, so are wrong ones. Exits 1 if\n"
          "it names a commit, 0 if BAD is not slower or not wrong, and 3 if it cannot tell.",
      .examples = {"shisen bisect v1.0..HEAD src/my.cpp",
                   "shisen bisect v1.0..HEAD CMakeLists.txt --wrong",
                   "shisen bisect HEAD~20..HEAD my.cpp --instructions --threshold 1"},
      .handler = handler_of<BisectArguments, bisect_range>};
}

}  // namespace shisen::cli
