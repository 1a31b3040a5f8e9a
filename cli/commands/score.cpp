#include "study/score.hpp"

#include "base/table.hpp"
#include "cli/options.hpp"

namespace shisen::cli {
namespace {

Report score(const Arguments& arguments) {
  const std::uint64_t count = arguments.whole("count", 1, endless - 1).value_or(2000);
  const std::size_t seeds = arguments.whole("seeds", 1, 1000).value_or(5);
  const Json needed = score_families(count, seeds, read_jobs(arguments));

  Json json = json_header("score");
  json.update({{"options", {{"count", count}, {"seeds", seeds}}}, {"boards_to_catch", needed}});
  Table table{{"fault"}};
  for (const auto& family : needed.front().items()) table[0].push_back(family.key());
  for (const auto& fault : needed.items()) {
    table.push_back({fault.key()});
    for (const Json& boards : fault.value()) {
      table.back().push_back(boards.is_null() ? "-" : with_commas(boards.dump()));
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
          .summary = "how many boards each family needs to catch each known fault",
          .details = "The generators' score: lower is better. The seeds are 0, 1, 2 and so on.",
          .options = {{{"count", "N", "give up after this many boards (default: 2000)"},
                       {"seeds", "N", "how many seeds (default: 5)"},
                       jobs_option,
                       json_option}},
          .examples = {"shisen score", "shisen score --seeds 20 --count 10000 --json"},
          .run = score};
}

}  // namespace shisen::cli
