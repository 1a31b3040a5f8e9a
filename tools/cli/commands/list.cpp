#include "tools/cli/command.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/runner/faults/catalogue.hpp"
#include "tools/study/strategies/strategies.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

struct ListArguments : Arguments {
  void declare(OptionTable& table) {
    table.allow_operands(1, 1, "solvers, families, faults, sets or strategies");
    add_json(table, json);
  }
};

// Each item has a name, one more fact, and a summary.
Json list_solvers() {
  Json items = Json::array();
  for (const Solver& solver : solvers()) {
    std::string bends = std::to_string(solver.rules.min_bends);
    for (int more = solver.rules.min_bends + 1; more <= solver.rules.max_bends; ++more) {
      bends += fmt::format(",{}", more);
    }
    const std::string rules =
        fmt::format("bends {}; copies {}{}{}", bends, solver.rules.four_copies ? "2,4" : "2",
                    solver.rules.kinds > letter_count ? "; 52 kinds" : "",
                    solver.rules.gravity ? "; gravity" : "");
    items.push_back({{"name", solver.name}, {"rules", rules}, {"summary", solver.summary}});
  }
  items.push_back({{"name", oracle_name},
                   {"rules", "any rules"},
                   {"summary", "backtracks over every order; the others are checked against it"}});
  items.push_back({{"name", plain_oracle_name},
                   {"rules", "any rules"},
                   {"summary", "the same, with no tuning at all; it referees the oracle"}});
  return items;
}

template <typename Item>
Json list_versioned(std::span<const Item> all) {
  Json items = Json::array();
  for (const Item& item : all) {
    items.push_back({{"name", item.name}, {"id", item.id()}, {"summary", item.summary}});
  }
  return items;
}

// The version that a bare name stands for comes before the older ones.
Json list_families() {
  std::vector<Family> current;
  std::vector<Family> older;
  for (const Family& family : families()) {
    if (find_family(family.name).version == family.version) {
      current.push_back(family);
    } else {
      older.push_back(family);
    }
  }
  current.insert(current.end(), older.begin(), older.end());
  return list_versioned<Family>(current);
}

Json list_faults() {
  Json items = Json::array();
  for (const Fault& fault : faults()) {
    items.push_back(
        {{"name", fault.name}, {"kind", name_of(fault.kind)}, {"summary", fault.mistake}});
  }
  return items;
}

Json list_strategies() {
  Json items = Json::array();
  for (const Strategy& each : strategies())
    items.push_back({{"name", each.name}, {"summary", each.summary}});
  return items;
}

Json list_of(const std::string& topic) {
  if (topic == "solvers") return list_solvers();
  if (topic == "families") return list_families();
  if (topic == "faults") return list_faults();
  if (topic == "strategies") return list_strategies();
  if (topic == "sets") return list_versioned(set_recipes());
  throw Error(fmt::format("cannot list {}; expected solvers, families, faults, sets or strategies",
                          in_quotes(topic)));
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
