#include "bench/regression/bisect.hpp"

#include "cli/options.hpp"
#include "cli/present/comparison.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/progress_bar.hpp"

namespace shisen::cli {
namespace {

std::string name_commit(const Revision& revision) {
  return revision.short_name() + " " + in_quotes(revision.subject, 100);
}

std::string conclusion_of(const Bisection& result, const std::string& path, double threshold) {
  const BisectStep& last = result.steps.back();
  const double percent = 100 * (last.row.ratio.estimate - 1);
  if (result.culprit) {
    const double rest = result.steps.front().row.ratio.low / last.row.ratio.high;
    const std::string more =
        rest <= 1 + threshold
            ? ""
            : fmt::format("\nThat is only part of the slowdown: bisect {}..{} for the rest.",
                          last.after.short_name(), result.steps.front().after.short_name());
    return fmt::format(
        "The first slower commit is {}: {:+.1f}% on {}.{}\nTo see what grew:\n  shisen compare {} "
        "{} "
        "--explain",
        name_commit(*result.culprit), percent, printable(last.row.name), more,
        printable(shell_word("git:" + last.before.short_name() + ":" + path)),
        printable(shell_word("git:" + last.after.short_name() + ":" + path)));
  }
  if (result.verdict().is_pass())
    return fmt::format(
        "From the first commit to the last, a slowdown of more than {:g}% is ruled out.",
        100 * threshold);
  if (result.is_across_fork) {
    return "The last commit is slower than the first, but not than the commit where their "
           "branches\n"
           "split. So the other branch became faster, and no commit here is to blame.";
  }
  if (result.change == Change::too_noisy) {
    return "It is too noisy to say whether the last commit is slower. Try --instructions, or a "
           "longer --duration.";
  }
  if (last.row.change == Change::slower) {
    return "Commits were skipped, so the first slower one is any of:\n  " +
           join(result.candidates, "\n  ", name_commit);
  }
  return fmt::format(
      "The last commit is slower, but no one commit could be confirmed. The slowdown may "
      "have\ncome in small steps; it passes the threshold near {}.",
      name_commit(last.after));
}

std::string text_of(const Bisection& result, const std::string& path, double threshold) {
  Table table{{"commit", "against", "boards", "ratio", "95% interval", "samples"}};
  for (const auto& [before, after, row] : result.steps) {
    table.push_back({after.short_name(), before.short_name(), row.name});
    std::ranges::copy(ratio_cells(row), std::back_inserter(table.back()));
  }
  std::string text = aligned(table, "lllr") + "\n";
  for (const auto& [revision, reason] : result.skipped) {
    text += fmt::format("Skipped {}: {}\n", name_commit(revision), first_cause(reason));
  }
  return text + verdict_label(result.verdict()) + "  " + conclusion_of(result, path, threshold) +
         "\n";
}

Json json_of(const Bisection& result) {
  const auto& culprit = result.culprit;
  Json json{{"verdict", result.verdict().name()},
            {"commit", culprit ? Json(culprit->commit) : Json()},
            {"subject", culprit ? Json(culprit->subject) : Json()},
            {"ratio", (culprit ? result.steps.back() : result.steps.front()).row.ratio.estimate},
            {"skipped", Json::array()},
            {"skip_reasons", Json::object()},
            {"candidates", Json::array()}};
  for (const auto& [revision, reason] : result.skipped) {
    json["skipped"].push_back(revision.commit);
    json["skip_reasons"][revision.commit] = reason;
  }
  for (const Revision& revision : result.candidates) json["candidates"].push_back(revision.commit);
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

Report bisect_range(const Arguments& arguments) {
  arguments.expect_operands(2, 2, "GOOD..BAD and PATH");
  const auto range = RevisionRange::parse(arguments.operands()[0]);
  if (!range)
    throw Error("expected GOOD..BAD, such as v1.0..HEAD, not " +
                in_quotes(arguments.operands()[0]));
  const std::string& path = arguments.operands()[1];
  const LiveOptions options = read_live_options(arguments);
  const std::vector<BoardSet> sets = read_sets(arguments);
  std::vector<Revision> commits = range->commits();
  commits.insert(commits.begin(), find_revision(commits[0].commit + "^"));
  const Revision good = find_revision(range->from);
  const bool has_forked = commits[0].commit != good.commit;
  if (has_forked) {
    warn(fmt::format("{} is on another branch than {}, so the search starts at {}", range->from,
                     range->to, name_commit(commits[0])));
  }

  const auto load = [&](const Revision& revision) {
    return read_revision(revision, path, arguments);
  };
  ProgressBar bar("bisect");
  Bisection result = bisect(commits, load, sets, options, bar);
  if (has_forked && result.verdict().is_pass()) {
    // BAD may still be slower than GOOD, if GOOD's own branch got faster. No commit is to blame.
    result = bisect(std::array{good, commits.back()}, load, sets, options, bar);
    result.is_across_fork = result.change == Change::slower;
    result.culprit.reset();
    result.candidates.clear();
  }
  Json json =
      json_header("bisect", read_rules(arguments), read_seed(arguments, default_bench_seed));
  json["options"] = {{"threshold", 100 * options.threshold},
                     {"instructions", options.counts_instructions}};
  json.update(json_of(result));
  return {result.verdict(), json, text_of(result, path, options.threshold)};
}

}  // namespace

Command bisect_command() {
  return {
      .name = "bisect",
      .operands = "GOOD..BAD PATH",
      .summary = "find the commit that made a solution slower",
      .details =
          "Searches the commits of the current repository, without touching its working tree.\n"
          "Commits that do not build, or are wrong, are skipped. Exits 1 if it names a commit,\n"
          "0 if BAD is not slower than GOOD, and 3 if it cannot tell.",
      .options =
          {live_options(), {json_option}, set_options(), rules_options(), solution_options()},
      .examples = {"shisen bisect v1.0..HEAD src/my.cpp",
                   "shisen bisect HEAD~20..HEAD my.cpp --instructions --threshold 1"},
      .run = bisect_range};
}

}  // namespace shisen::cli
