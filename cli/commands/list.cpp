#include "base/table.hpp"
#include "base/text.hpp"
#include "bench/board_set.hpp"
#include "cli/command.hpp"
#include "cli/options/judging.hpp"
#include "cli/present/json.hpp"
#include "cli/terminal.hpp"
#include "harness/faults/catalogue.hpp"
#include "solver/registry.hpp"

namespace shisen::cli {
namespace {

// Each item has a name, one more fact, and a summary.
Json list_solvers() {
  Json items = Json::array();
  for (const Solver& solver : solvers()) {
    std::string bends;
    for (const int count : {0, 1, 2}) {
      if (solver.supports({.bends = count})) {
        bends += fmt::format("{}{}", bends.empty() ? "" : ",", count);
      }
    }
    const std::string rules =
        fmt::format("bends {}; copies {}", bends, solver.supports({.copies = 4}) ? "2,4" : "2");
    items.push_back({{"name", solver.name}, {"rules", rules}, {"summary", solver.summary}});
  }
  items.push_back({{"name", oracle_name},
                   {"rules", "any rules"},
                   {"summary", "backtracks over every order; the judge of the others"}});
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

Json list_faults() {
  Json items = Json::array();
  for (const Fault& fault : faults()) {
    items.push_back(
        {{"name", fault.name}, {"kind", name_of(fault.kind)}, {"summary", fault.mistake}});
  }
  return items;
}

Json list_of(const std::string& topic) {
  if (topic == "solvers") return list_solvers();
  if (topic == "families") return list_versioned(families());
  if (topic == "faults") return list_faults();
  if (topic == "sets") return list_versioned(set_recipes());
  throw UsageError(
      fmt::format("cannot list {}; expected solvers, families, faults or sets", in_quotes(topic)));
}

ExitCode run_list(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "solvers, families, faults or sets");
  const std::string& topic = arguments.operands()[0];
  Json json = json_header("list");
  json[topic] = list_of(topic);
  if (arguments.has("json")) {
    print_json(json);
    return ExitCode::ok;
  }
  Table table("l");
  for (const Json& item : json[topic]) table.add({item.begin(), item.end()});
  write_out(table.render(""));
  return ExitCode::ok;
}

}  // namespace

Command list_command() {
  return {"list",
          "solvers|families|faults|sets",
          "name the solvers, board families, known faults or benchmark sets",
          "A solver or a fault can be named wherever a solution can.",
          {{json_option}},
          {"shisen list solvers", "shisen list faults --json"},
          run_list};
}

}  // namespace shisen::cli
