#include "study/score.hpp"

#include "base/table.hpp"
#include "cli/options.hpp"

namespace shisen::cli {
namespace {

struct ScoreArguments : Arguments {
  std::uint64_t count = 2000;
  std::size_t seeds = 5;
  int jobs = 1;

  void declare(OptionTable& table) {
    table.add({"count", "N", "give up after this many boards"}, count, WholeNumber{1, endless - 1});
    table.add({"seeds", "N", "how many seeds"}, seeds, WholeNumber{1, 1000});
    add_jobs(table, jobs);
    add_json(table, json);
  }
};

Report score(const ScoreArguments& arguments) {
  const std::uint64_t count = arguments.count;
  const std::size_t seeds = arguments.seeds;
  const Json needed = score_families(count, seeds, arguments.jobs);

  Json json = json_header("score");
  json.update({{"options", {{"count", count}, {"seeds", seeds}}}, {"boards_to_catch", needed}});
  TextTable table{{"fault"}};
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
          .examples = {"shisen score", "shisen score --seeds 20 --count 10000 --json"},
          .handler = handler_of<ScoreArguments, score>};
}

}  // namespace shisen::cli
