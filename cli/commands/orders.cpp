#include "bruteforce/orders.hpp"

#include "base/interrupt.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/present/json.hpp"
#include "cli/terminal.hpp"

namespace shisen::cli {
namespace {

ExitCode run_orders(const Arguments& arguments) {
  const Rules rules = read_rules(arguments);
  OrderQuery query{arguments.whole("node-budget", 1, endless).value_or(default_order_positions),
                   arguments.whole("list", 1, endless).value_or(0)};
  std::optional<JsonList> json;
  if (arguments.has("json")) json.emplace(json_header("orders", rules), "results");

  Json result;
  ExitCode code = ExitCode::ok;
  query.on_count = [&](const std::optional<std::string>& count) {
    if (!count) code = ExitCode::incomplete;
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
    if (json) json->add(result);
  };
  closing_on_error(json, [&] { for_each_board(arguments.operands(), rules, count); });
  if (json) json->close();
  return code;
}

}  // namespace

Command orders_command() {
  return {
      "orders",
      "[FILE...]",
      "count the orders that clear each board",
      "Prints the exact number of clearing orders, one a line. With four tiles of a kind it "
      "counts\n"
      "sequences of moves, and several of those may spell the same order.",
      {{{"list", "N", "under each count, the first N orders, alphabetically"},
        {"node-budget", "N", "with two bends or four copies, positions to hold (default: 4000000)"},
        json_option},
       rules_options()},
      {"echo 'DBA/C*A/CDB' | shisen orders --list 10", "echo AAAA | shisen orders --copies 4"},
      run_orders};
}

}  // namespace shisen::cli
