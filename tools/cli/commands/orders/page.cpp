#include "tools/cli/commands/orders/page.hpp"

#include <algorithm>
#include <map>

#include "tools/cli/present/estimates.hpp"
#include "tools/cli/present/page.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_shapes = 8;

// Boards of one size and number of pairs. The lists are of the solvable ones.
struct BoardGroup {
  std::string name;
  std::uint64_t boards = 0;
  std::uint64_t solvable = 0;
  std::uint64_t undecided = 0;
  int most_pairs = 0;
  std::vector<double> depths;
  std::vector<double> exponents;  ///< Of the numbers of orders, as powers of ten.

  void add(const BoardMeasures& board) {
    ++boards;
    most_pairs = std::max(most_pairs, board.pairs);
    if (!board.is_solvable().has_value()) ++undecided;
    if (board.is_solvable() != true) return;
    ++solvable;
    if (board.depth) depths.push_back(*board.depth);
    if (board.orders) exponents.push_back(std::log10(std::stod(*board.orders)));
  }
};

// With too many shapes for a chart, all the boards are one group.
std::vector<BoardGroup> groups_of(std::span<const BoardMeasures> boards) {
  std::map<std::tuple<int, int, int>, BoardGroup> by_shape;
  BoardGroup all{"all boards"};
  for (const BoardMeasures& board : boards) {
    all.add(board);
    BoardGroup& group = by_shape[{board.size.rows, board.size.cols, board.pairs}];
    if (group.boards == 0) group.name = describe(board.size) + ", " + counted(board.pairs, "pair");
    group.add(board);
  }
  if (by_shape.size() > max_shapes) return {all};
  std::vector<BoardGroup> groups;
  groups.reserve(by_shape.size());
  for (auto& [shape, group] : by_shape) groups.push_back(std::move(group));
  return groups;
}

Strings summary_of(const BoardGroup& group) {
  Moments depths;
  for (const double depth : group.depths) depths.add(depth);
  const auto& exponents = group.exponents;
  return {group.name, with_commas(group.boards),
          describe_share(share_of(group.solvable, group.undecided, group.boards)),
          group.depths.empty() ? "-" : with_interval(mean_depth(depths, group.most_pairs)),
          exponents.empty() ? "-" : with_interval(mean_interval(exponents, study_alpha))};
}

// Each bin has its middle as x. The empty bins between the others are drawn too.
Json bins_of(const std::vector<double>& values, double width, double offset) {
  std::map<int, std::uint64_t> counts;
  for (const double value : values) ++counts[int(std::floor((value - offset) / width))];
  Json points = Json::array();
  for (int bin = counts.begin()->first; bin <= counts.rbegin()->first; ++bin) {
    const Interval share = share_interval(counts[bin], values.size(), study_alpha);
    points.push_back(chart_point(
        offset + (bin + 0.5) * width, share,
        fmt::format("{} of {}", with_commas(counts[bin]), counted(values.size(), "board"))));
  }
  return points;
}

// Bins of a factor of ten, or narrower ones if the counts are small.
double width_for_orders(std::span<const BoardGroup> groups) {
  double largest = 0;
  for (const BoardGroup& group : groups) {
    for (const double exponent : group.exponents) largest = std::max(largest, exponent);
  }
  return largest < 5 ? 0.25 : 1;
}

Json histograms_of(std::span<const BoardGroup> groups) {
  const auto histogram = [](const char* title, const char* axis, double width) {
    return Json{{"title", title},
                {"xTitle", axis},
                {"yTitle", "Share of the solvable boards"},
                {"format", "share"},
                {"binWidth", width}};
  };
  const double width = width_for_orders(groups);
  Json depth = histogram("Depth, with 95% intervals", "Rounds needed to clear the board", 1);
  Json orders =
      histogram("Number of orders, with 95% intervals", "Orders that clear the board", width);
  orders["xFormat"] = "power";
  for (const BoardGroup& group : groups) {
    if (!group.depths.empty()) add_series(depth, group.name, bins_of(group.depths, 1, 0.5));
    if (!group.exponents.empty())
      add_series(orders, group.name, bins_of(group.exponents, width, 0));
  }
  return Json::array({depth, orders});
}

}  // namespace

std::string orders_page(std::span<const BoardMeasures> boards, const Rules& rules) {
  const std::vector<BoardGroup> groups = groups_of(boards);
  TextTable table{{"boards of", "how many", "solvable", "mean depth", "mean log10 of the orders"}};
  for (const BoardGroup& group : groups) table.push_back(summary_of(group));
  Json facts = Json::array({fact("Rules", describe(rules))});
  const auto is_uncounted = [](const BoardMeasures& board) { return !board.orders; };
  if (const auto uncounted = std::ranges::count_if(boards, is_uncounted); uncounted > 0) {
    facts.push_back(fact("Left out", "The orders of " + counted(uncounted, "board") +
                                         " could not be counted. Those tend to have the most, so "
                                         "the figures for orders are too low."));
  }
  const Strings notes{
      "The means are of the solvable boards. In brackets are 95% intervals, which "
      "hold if the boards were drawn at random."};
  return chart_page(
      "Depth and orders", facts,
      Json::array({{{"table", table}, {"notes", notes}, {"charts", histograms_of(groups)}}}));
}

}  // namespace shisen::cli
