#include "tools/export/score.hpp"

#include "tools/cli/command.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/export/test_set.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

struct ScoreArguments : Arguments {
  std::uint64_t count = 2000;
  std::size_t seeds = 5;
  int jobs = 1;
  std::optional<std::string> own_boards;
  Rules rules;

  void declare(OptionTable& table) {
    add_board_file(table, "rate these tests, and name the mistakes that they miss", own_boards);
    table.exclude("boards", {"count", "seeds"});
    table.add({"count", "N", "give up after this many boards"}, count, WholeNumber{1, endless - 1});
    table.add({"seeds", "N", "how many seeds"}, seeds, WholeNumber{1, 1000});
    add_jobs(table, jobs);
    add_rules(table, rules, BoardsFrom::files);
  }
};

// A line for each fault, and one for each shape of route, with the first of its mistakes.
std::string describe_misses(std::span<const MistakeScore> scores) {
  TextTable table;
  std::map<std::string_view, Strings> by_shape;
  for (const auto& [fault, caught_by] : scores) {
    if (caught_by) continue;
    if (fault.is_route_mistake) {
      by_shape[fault.name].push_back(fault.mistake);
    } else {
      table.push_back({std::string(fault.name), fault.mistake});
    }
  }
  for (const auto& [shape, mistakes] : by_shape) {
    const std::size_t others = mistakes.size() - 1;
    table.push_back(
        {"going " + replace_all(shape, "-", ", then "),
         mistakes[0] + (others > 0 ? fmt::format(" ({} more in --json)", others) : "")});
  }
  return table.empty() ? "" : "\nThey miss a solution that:\n" + aligned(table, "l");
}

struct Catches {
  int caught = 0;
  int known = 0;
};

Report score_own(const std::string& file, const ScoreArguments& arguments) {
  const TestCases cases = read_cases(file, arguments.rules);
  const std::vector<MistakeScore> scores = score_cases(cases, arguments.rules, arguments.jobs);
  Json json = json_header("score", arguments.rules);
  json.update({{"boards", cases.size()}, {"caught", Json::array()}, {"missed", Json::array()}});
  Catches faults;
  Catches route_mistakes;
  for (const auto& [fault, caught_by] : scores) {
    Catches& catches = fault.is_route_mistake ? route_mistakes : faults;
    ++catches.known;
    if (caught_by) ++catches.caught;
    json[caught_by ? "caught" : "missed"].push_back(
        {{"kind", fault.is_route_mistake ? "slip" : "fault"},
         {"name", fault.name},
         {"mistake", fault.mistake},
         {"index", or_null(caught_by)}});
  }
  std::string text = fmt::format("Your tests ({}) catch {} of {} known faults",
                                 counted(cases.size(), "board"), faults.caught, faults.known);
  if (route_mistakes.known > 0) {
    text +=
        fmt::format(", and {} of {} route mistakes", route_mistakes.caught, route_mistakes.known);
  }
  return {.json = json,
          .text = rules_line(arguments.rules) + text + ".\n" + describe_misses(scores)};
}

// The latest version of a family goes by its name alone.
std::string label_of(const Family& family) {
  return &find_family(family.name) == &family ? std::string(family.name) : family.id();
}

Report score(const ScoreArguments& arguments) {
  if (const auto& file = arguments.own_boards) return score_own(*file, arguments);
  if (arguments.rules != judge_rules)
    throw Error("other rules need --boards: the families are scored under the judge's");
  const std::uint64_t count = arguments.count;
  const std::size_t seeds = arguments.seeds;
  Json json = json_header("score");
  json["options"] = {{"count", count}, {"seeds", seeds}};
  TextTable table{{"fault"}};
  for (const Family& family : families()) table[0].push_back(label_of(family));
  for (const auto& [fault, needed] : score_families(count, seeds, arguments.jobs)) {
    table.push_back({std::string(fault)});
    for (std::size_t family = 0; family < needed.size(); ++family) {
      const std::optional<std::uint64_t>& boards = needed[family];
      json["boards_to_catch"][fault][label_of(families()[family])] = or_null(boards);
      table.back().push_back(boards ? with_commas(*boards) : "-");
    }
  }
  return {.json = json,
          .text = fmt::format(
              "Boards needed to catch each fault: the median over {}; - is more than {}.\n\n{}",
              counted(seeds, "seed"), with_commas(count), aligned(table, "lr"))};
}

}  // namespace

Command score_command() {
  return {.name = "score",
          .summary = "how well your tests, or each family of boards, catch the known mistakes",
          .details =
              "Without --boards, how many boards each family needs to catch each fault: lower "
              "is\nbetter. The seeds are 0, 1, 2 and so on.",
          .examples = {"cat test/*.in | shisen score --boards -",
                       "shisen score --seeds 20 --count 10000 --json"},
          .handler = handler_of<ScoreArguments, score>};
}

}  // namespace shisen::cli
