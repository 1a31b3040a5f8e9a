#include <fmt/ranges.h>

#include <ranges>

#include "bench/board_set.hpp"
#include "crosscheck/built_in.hpp"
#include "generators/family.hpp"
#include "solver/solver.hpp"
#include "tools/cli/command.hpp"
#include "tools/runner/faults/catalogue.hpp"
#include "tools/study/strategies/strategies.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

constexpr std::string_view list_topics = "solvers, families, faults, sets or strategies";

struct ListArguments : Arguments {
  static void declare(OptionTable& table) { table.allow_operands(1, 1, std::string(list_topics)); }
};

Json item_of(const Solver& solver) {
  const SupportedRules& rules = solver.rules;
  const auto bends = std::views::iota(rules.min_bends, rules.max_bends + 1);
  const std::string text =
      fmt::format("bends {}; copies {}{}{}", fmt::join(bends, ","), rules.four_copies ? "2,4" : "2",
                  rules.kinds > letter_count ? "; 52 kinds" : "", rules.gravity ? "; gravity" : "");
  return {{"name", solver.name}, {"rules", text}, {"summary", solver.summary}};
}

Json item_of(const Fault& fault) {
  return {{"name", fault.name}, {"kind", name_of(fault.kind)}, {"summary", fault.mistake}};
}

Json item_of(const Strategy& strategy) {
  return {{"name", strategy.name}, {"summary", strategy.summary}};
}

// A family or a set, whose id has its version.
template <typename Versioned>
Json item_of(const Versioned& item) {
  return {{"name", item.name}, {"id", item.id()}, {"summary", item.summary}};
}

template <typename Items>
Json items_of(const Items& all) {
  Json items = Json::array();
  for (const auto& each : all) items.push_back(item_of(each));
  return items;
}

Json list_solvers() {
  Json items = items_of(solvers());
  items.push_back({{"name", oracle_name},
                   {"rules", "any rules"},
                   {"summary", "backtracks over every order; the others are checked against it"}});
  items.push_back({{"name", plain_oracle_name},
                   {"rules", "any rules"},
                   {"summary", "the same, with no tuning at all; it referees the oracle"}});
  return items;
}

// The latest versions come first.
Json list_families() {
  std::vector<Family> latest;
  std::vector<Family> older;
  for (const Family& family : families()) {
    (find_family(family.name).version == family.version ? latest : older).push_back(family);
  }
  append(latest, older);
  return items_of(latest);
}

Json list_of(const std::string& topic) {
  if (topic == "solvers") return list_solvers();
  if (topic == "families") return list_families();
  if (topic == "faults") return items_of(faults());
  if (topic == "strategies") return items_of(strategies());
  if (topic == "sets") return items_of(set_recipes());
  throw Error(fmt::format("cannot list {}; expected {}", in_quotes(topic), list_topics));
}

Report list(const ListArguments& arguments) {
  const std::string& topic = arguments.operands[0];
  Json json = json_header("list");
  json[topic] = list_of(topic);
  TextTable table;
  for (const Json& item : json[topic]) {
    Strings& row = table.emplace_back();
    for (const Json& value : item) row.push_back(value);
  }
  return {.json = json, .text = aligned(table, "l", "")};
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .operands = "solvers|families|faults|sets|strategies",
          .summary = "name the solvers, board families, known faults, benchmark sets or strategies",
          .details = "A solver or a fault can be named wherever a solution can.",
          .examples = {"shisen list solvers", "shisen list faults --json"},
          .handler = handler_of<ListArguments, list>};
}

}  // namespace shisen::cli
