#include "study/score.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/options/judging.hpp"
#include "cli/present/json.hpp"
#include "cli/terminal.hpp"

namespace shisen::cli {
namespace {

// By seed, then by fault.
using Runs = std::span<const std::vector<BoardsToCatch>>;

// A miss counts as more boards than any catch.
BoardsToCatch median_over_seeds(Runs runs, std::size_t fault) {
  std::vector<std::uint64_t> needed;
  for (const auto& run : runs) needed.push_back(run[fault].value_or(endless));
  std::ranges::sort(needed);
  const std::uint64_t middle = needed[needed.size() / 2];
  return middle == endless ? BoardsToCatch() : middle;
}

ExitCode run_score(const Arguments& arguments) {
  const std::uint64_t count = arguments.whole("count", 1, endless - 1).value_or(2000);
  const std::size_t seeds = arguments.whole("seeds", 1, 1000).value_or(5);
  std::vector<std::vector<BoardsToCatch>> runs(families().size() * seeds);
  for_each_in_parallel(runs.size(), read_jobs(arguments), [&](std::size_t run) {
    runs[run] = boards_to_catch({families()[run / seeds].id(), run % seeds}, count);
  });

  Json json = json_header("score");
  json["options"] = {{"count", count}, {"seeds", seeds}};
  Table table("lr");
  std::vector<std::string> head{"fault"};
  for (const Family& family : families()) head.emplace_back(family.name);
  table.add(head);
  for (std::size_t fault = 0; fault < faults().size(); ++fault) {
    std::vector<std::string> row{std::string(faults()[fault].name)};
    for (std::size_t family = 0; family < families().size(); ++family) {
      const BoardsToCatch needed =
          median_over_seeds(Runs(runs).subspan(family * seeds, seeds), fault);
      row.push_back(needed ? with_commas(*needed) : "-");
      json["boards_to_catch"][row[0]][head[family + 1]] = or_null(needed);
    }
    table.add(row);
  }
  if (arguments.has("json")) {
    print_json(json);
  } else {
    print("Boards needed to catch each fault: the median over {}; - is more than {}.\n\n{}",
          counted(seeds, "seed"), with_commas(count), table.render());
  }
  return ExitCode::ok;
}

}  // namespace

Command score_command() {
  return {"score",
          "",
          "how many boards each family needs to catch each known fault",
          "The generators' score: lower is better. The seeds are 0, 1, 2 and so on.",
          {{{"count", "N", "give up after this many boards (default: 2000)"},
            {"seeds", "N", "how many seeds (default: 5)"},
            jobs_option,
            json_option}},
          {"shisen score", "shisen score --seeds 20 --count 10000 --json"},
          run_score};
}

}  // namespace shisen::cli
