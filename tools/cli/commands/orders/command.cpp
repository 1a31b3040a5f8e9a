#include "tools/cli/command.hpp"

#include <unistd.h>

#include "base/interrupt.hpp"
#include "crosscheck/referee.hpp"
#include "tools/cli/commands/orders/page.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/progress_bar.hpp"
#include "tools/study/study_table.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

struct OrdersArguments : Arguments {
  MeasureOptions options;
  std::uint64_t listed = 0;
  std::optional<std::string> csv;
  std::optional<std::string> page;

  void declare(OptionTable& table) {
    table.allow_operands(0);
    table.add({"list", "N", "under each count, the first N orders, alphabetically", "none"}, listed,
              any_count);
    table.add(
        {"node-budget", "N",
         "with two bends, four copies, gravity or over 26 linked pairs: positions for each board"},
        options.position_budget, any_count);
    add_csv(table, csv);
    add_html(table, page);
    add_jobs(table, options.jobs);
    add_rules(table, options.rules, BoardsFrom::files);
  }
};

// A batch ends when it is large, and when the input pauses, ends or is wrong. So the jobs get many
// boards at once, and someone who types a board still gets its answer.
void for_each_batch(const Strings& files, const Rules& rules,
                    const std::function<void(std::span<const Board>, bool is_last)>& visit) {
  constexpr std::size_t max_bytes = 16 << 20;
  constexpr std::chrono::milliseconds pause{10};
  std::vector<Board> batch;
  std::size_t bytes = 0;
  const auto end_batch = [&](bool is_last = false) {
    if (std::exchange(bytes, 0) > 0) visit(std::exchange(batch, {}), is_last);
    flush_out();
  };
  try {
    for (const std::string& path : files_or_input(files)) {
      BoardFile file(path, rules, require_right_answer, [&] {
        if (!file.has_input_within(pause)) end_batch();
      });
      file.for_each([&](const BoardEntry& entry) {
        bytes += bytes_of(batch.emplace_back(entry.board));
        if (bytes > max_bytes) end_batch();
      });
    }
  } catch (const std::exception&) {
    end_batch();
    throw;
  }
  end_batch(/*is_last=*/true);
}

void print_orders(const Board& board, const BoardMeasures& measures,
                  const OrdersArguments& arguments, JsonList& json) {
  if (!json) print("{}\n", measures.orders.value_or("undecided"));
  Strings list;
  if (arguments.listed > 0 && measures.orders) {
    list_orders(board, arguments.options.rules, arguments.listed, [&](const std::string& order) {
      throw_if_interrupted();
      if (json) return list.push_back(order);
      print("{}\n", order);
    });
  }
  if (!json) return;
  json.add({{"board", board.rows},
            {"orders", or_null(measures.orders)},
            {"depth", or_null(measures.depth)},
            {"list", list}});
}

// One row at a time, since a million rows of JSON would take a gigabyte.
std::string orders_csv(std::span<const BoardMeasures> boards, const Rules& rules) {
  const Json citation = citation_of({}, "", rules);
  std::string text;
  for (const BoardMeasures& board : boards) {
    Json row = json_of(board);
    row.update(citation);
    text += text.empty() ? as_csv(Json::array({row})) : csv_line(row);
  }
  return text;
}

// The time left is known only once the input has ended.
void show_boards_done(Progress& progress, std::uint64_t done, std::uint64_t read, bool is_all) {
  if (is_all) return progress.show_steps(done, read);
  progress.show_part(double(done) / double(read),
                     fmt::format("{} of the {} read so far", with_commas(done), with_commas(read)));
}

Report orders(const OrdersArguments& arguments) {
  const Rules& rules = arguments.options.rules;
  note_rules(rules);
  JsonList json(arguments.json, json_header("orders", rules), "results");
  const auto kept = std::make_shared<std::vector<BoardMeasures>>();
  Evidence evidence{.complete = true};
  ProgressBar bar("orders");
  const bool shares_the_terminal = isatty(STDOUT_FILENO) != 0;
  const auto handle = [&](const Board& board, const BoardMeasures& measures) {
    ++evidence.examined;
    if (!measures.orders) ++evidence.undecided;
    if (arguments.csv || arguments.page) kept->push_back(measures);
    if (shares_the_terminal) bar.wipe();
    print_orders(board, measures, arguments, json);
  };
  const auto measure = [&](std::span<const Board> boards, bool is_last) {
    const std::uint64_t read = evidence.examined + boards.size();
    const auto show = [&] { show_boards_done(bar, evidence.examined, read, is_last); };
    show();
    measure_boards(boards, evidence.examined, arguments.options, handle, show);
  };
  Report report;
  report.add_file(arguments.csv, study_table_file, [=] { return orders_csv(*kept, rules); });
  report.add_file(arguments.page, page_file, [=] { return orders_page(*kept, rules); });
  try {
    json.fill([&] { for_each_batch(arguments.operands, rules, measure); });
  } catch (const std::exception&) {
    // The boards before an error or Ctrl-C still get their rows.
    report.is_whole = false;
    if (!kept->empty()) deliver(report, false);
    throw;
  }
  report.verdict = Verdict(evidence);
  return report;
}

}  // namespace

Command orders_command() {
  return {
      .name = "orders",
      .operands = "[FILE...]",
      .summary = "count the orders that clear each board, and find its depth",
      .details =
          "Prints the exact number of clearing orders, one per line. With four tiles of a kind it\n"
          "counts sequences of moves, and several of those may spell the same order.\n"
          "--csv has a row for each board, with its depth too, and --html draws the distributions.",
      .examples = {"echo 'DBA/C*A/CDB' | shisen orders --list 10",
                   "shisen generate --family uniform --rows 20 --cols 20 --count 100 | shisen "
                   "orders --csv boards.csv",
                   "echo AAAA | shisen orders --copies 4"},
      .handler = handler_of<OrdersArguments, orders>};
}

}  // namespace shisen::cli
