#include "crosscheck/records/merge.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/commands/reports.hpp"
#include "cli/options/judging.hpp"
#include "cli/present/findings.hpp"
#include "cli/terminal.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_shards_named = 50;

std::string name_shards(std::string_view label, const std::vector<std::uint64_t>& indices,
                        std::uint64_t count) {
  if (indices.empty()) return {};
  std::string text = fmt::format("{}:", label);
  for (const std::uint64_t index :
       std::span(indices).first(std::min(indices.size(), max_shards_named))) {
    text += fmt::format(" {}/{}", index, count);
  }
  if (indices.size() > max_shards_named) {
    text += fmt::format(" and {} more", indices.size() - max_shards_named);
  }
  return text + "\n";
}

std::string describe_run(const Merger& merger) {
  const Json& first = merger.first();
  const std::string total =
      first["total"].is_null() ? "" : " of " + with_commas(count_in(first, "total"));
  std::string names;
  for (const Json& solution : first["solutions"]) {
    names += (names.empty() ? "" : ", ") + text_in(solution, "name");
  }
  std::string text =
      fmt::format("Merged {} of {} of {}: {}{} boards.\nSolutions: {}\nRules: {}\nOptions: {}\n",
                  merger.shards() - merger.missing().size(), counted(merger.shards(), "shard"),
                  text_in(first, "command"), with_commas(merger.tally().boards), total,
                  printable(names), json_text(first["rules"]), json_text(first["options"]));
  if (first["command"] == "exhaust") {
    text += describe_sampling(flag_in(first["options"], "layouts")) + "\n";
  }
  return text + describe_oracle_work(merger.tally());
}

std::string describe_failures(const Json& failures) {
  std::string text;
  for (const Json& failure : failures) {
    text +=
        fmt::format("{}  {}: {} on {}\n  {}\n", verdict_label("fail"),
                    printable(text_in(failure, "solution")), printable(text_in(failure, "kind")),
                    json_text(failure["calls"].back()), printable(text_in(failure, "message")));
  }
  return text;
}

ExitCode run_merge(const Arguments& arguments) {
  arguments.expect_operands(1, max_shards, "the --json results of the shards");
  Merger merger;
  for (const std::string& path : arguments.operands()) {
    merger.add(path, read_file(path, max_record_bytes));
  }
  const Findings findings{merger.tally(), {}, merger.is_complete()};
  const Json failures = merger.failures();

  Report report{failures.empty() ? findings.exit_code() : ExitCode::finding, json_header("merge")};
  report.json["merged"] = merger.first()["command"];
  for (const char* key : {"seed", "rules", "options", "solutions", "total"}) {
    report.json[key] = merger.first()[key];
  }
  report.json["shards"] = merger.shards();
  report.json["missing"] = merger.missing();
  report.json["unfinished"] = merger.unfinished();
  add_findings(report.json, findings);
  if (!failures.empty()) report.json.update({{"verdict", "fail"}, {"failures", failures}});

  const std::string gaps = name_shards("missing shards", merger.missing(), merger.shards()) +
                           name_shards("unfinished shards", merger.unfinished(), merger.shards());
  if (!gaps.empty() && arguments.has("json")) warn(trimmed(gaps));
  report.text = describe_run(merger) + "\n" + gaps +
                (failures.empty() ? describe_verdict(findings, "Every solution")
                                  : describe_failures(failures));
  return deliver(report, arguments);
}

}  // namespace

Command merge_command() {
  return {"merge",
          "FILE...",
          "add up the results of shards",
          "Joins the --json results of the shards of one fuzz or exhaust run. It refuses "
          "duplicates and\n"
          "results of other runs or solutions, and with a shard missing, names it and exits 3.",
          {{json_option}},
          {"shisen merge 0.json 1.json"},
          run_merge};
}

}  // namespace shisen::cli
