#include "tools/study/orders.hpp"

#include "base/interrupt.hpp"
#include "crosscheck/referee.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"

namespace shisen::cli {
namespace {

struct OrdersArguments : Arguments {
  Rules rules;
  OrderQuery query;

  void declare(OptionTable& table) {
    table.allow_operands(0);
    table.add({"list", "N", "under each count, the first N orders, alphabetically", "none"},
              query.max_listed, any_count);
    table.add({"node-budget", "N", "with two bends, four copies or gravity, positions to hold"},
              query.position_budget, any_count);
    add_json(table, json);
    add_rules(table, rules, BoardsFrom::files);
  }
};

Report orders(const OrdersArguments& arguments) {
  const Rules& rules = arguments.rules;
  note_rules(rules);
  OrderQuery query = arguments.query;
  JsonList json(arguments.json, json_header("orders", rules), "results");
  Json result;
  Evidence evidence{.complete = true};
  query.on_count = [&](const std::optional<std::string>& count) {
    ++evidence.examined;
    if (!count) ++evidence.undecided;
    result["orders"] = or_null(count);
    if (!json) print("{}\n", count.value_or("undecided"));
  };
  query.on_order = [&](const std::string& order) {
    throw_if_interrupted();
    if (json) result["list"].push_back(order);
    if (!json) print("{}\n", order);
  };
  const auto count = [&](const BoardEntry& entry, const std::string& /*file*/) {
    result = {{"board", entry.board.rows}, {"orders", nullptr}, {"list", Json::array()}};
    count_orders(entry.board, rules, query);
    json.add(result);
  };
  json.fill([&] { for_each_board(arguments.operands, rules, require_right_answer, count); });
  return {Verdict(evidence)};
}

}  // namespace

Command orders_command() {
  return {
      .name = "orders",
      .operands = "[FILE...]",
      .summary = "count the orders that clear each board",
      .details =
          "Prints the exact number of clearing orders, one per line. With four tiles of a kind it\n"
          "counts sequences of moves, and several of those may spell the same order.",
      .examples = {"echo 'DBA/C*A/CDB' | shisen orders --list 10",
                   "echo AAAA | shisen orders --copies 4"},
      .handler = handler_of<OrdersArguments, orders>};
}

}  // namespace shisen::cli
