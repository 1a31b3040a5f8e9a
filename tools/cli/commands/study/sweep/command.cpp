#include <set>

#include "tools/cli/commands/study/sweep/reports.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/ranges.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/page.hpp"
#include "tools/cli/present/progress_bar.hpp"
#include "tools/cli/present/study.hpp"
#include "tools/study/crossings.hpp"
#include "tools/study/sweep.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_points = 100'000;

struct SweepArguments : Arguments {
  std::vector<int> rows{10};
  std::vector<int> cols;   ///< If empty, each point has as many as it has rows.
  std::vector<int> pairs;  ///< If empty, each point has as many as suit it.
  std::vector<double> wall_shares{0};
  std::vector<int> walls;  ///< If empty, the shares decide.
  std::string named_rules = "judge";
  std::vector<int> bends{judge_rules.bends};
  std::vector<int> copies{judge_rules.copies};
  std::vector<int> kinds{judge_rules.kinds};
  std::vector<int> rings;  ///< If empty, `ring` decides.
  bool ring = false;
  bool gravity = false;
  std::string family = "uniform";
  std::uint64_t count = 1000;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> csv;
  std::optional<std::string> page;
  int jobs = 1;

  void declare(OptionTable& table) {
    table.add({"rows", "RANGE", "rows"}, rows, WholeRange{any_side});
    table.add({"cols", "RANGE", "columns", "as many as rows"}, cols, WholeRange{any_side});
    table.add({"pairs", "RANGE", "pairs", "one of each kind, or as many as fit"}, pairs,
              WholeRange{{1, 2 * max_kinds}});
    table.add({"wall-share", "RANGE", "walls among the cells without a tile"}, wall_shares,
              read_share_range);
    table.add({"walls", "RANGE", "instead of a share: the number of walls"}, walls,
              WholeRange{{0, std::uint64_t{max_side} * max_side}});
    table.exclude("walls", {"wall-share"});
    declare_rules(table);
    table.add_text({"family", "NAME", "which kind of board"}, family);
    table.add({"count", "N", "boards for each point"}, count, WholeNumber{1, endless / 2});
    add_seed(table, seed);
    add_csv(table, csv);
    add_html(table, page);
    add_jobs(table, jobs);
    add_json(table, json);
  }

  // Unlike the shared options of the same names, these take ranges.
  void declare_rules(OptionTable& table) {
    table.add_text(rules_option(""), named_rules);
    table.add_check([this](const Arguments& /*arguments*/) {
      const Rules named = rules_named(named_rules);
      if (!has("bends")) bends = {named.bends};
      if (!has("copies")) copies = {named.copies};
      if (!has("ring") && !has("no-ring")) ring = named.ring;
    });
    table.add({"bends", "RANGE", "the most bends in a path"}, bends, WholeRange{{0, 2}});
    table.add({"copies", "RANGE", "tiles of a kind, 2 or 4"}, copies, WholeRange{{2, 4}});
    table.add({"kinds", "RANGE", "letters, up to 52"}, kinds, WholeRange{{1, max_kinds}});
    table.add_flag({"ring", "", "paths may go outside the board"}, ring);
    table.add_flag({"no-ring", "", "they may not (the default)"}, ring, false);
    table.add({"rings", "RANGE", "0,1 for both without and with the ring"}, rings,
              WholeRange{{0, 1}});
    table.exclude("ring", {"rings", "no-ring"});
    table.exclude("no-ring", {"rings"});
    table.add_flag({"gravity", "", "after each move, the tiles fall"}, gravity);
  }
};

// Every point so far, with each of the values. With no values, the points stay as they are.
template <typename Value, typename Apply>
void vary(std::vector<StreamSpec>& points, const std::vector<Value>& values, const Apply& apply) {
  if (values.empty()) return;
  if (points.size() * values.size() > max_points) {
    throw Error(fmt::format("the ranges give more points than the limit of {}", max_points));
  }
  std::vector<StreamSpec> varied;
  for (const StreamSpec& point : points) {
    for (const Value value : values) apply(varied.emplace_back(point), value);
  }
  points = std::move(varied);
}

void fill_in_open_options(StreamSpec& point) {
  BoardOptions& board = point.options;
  const int rows = board.rows.value_or(0);
  const int cols = board.cols.value_or(rows);
  board.cols = cols;
  board.pairs = board.pairs.value_or(std::clamp(rows * cols / 2, 1, point.rules.kinds));
}

// As the share that rounds to that number. If they do not fit, it is over 1, which is refused.
void set_walls(StreamSpec& point, int walls) {
  BoardOptions& board = point.options;
  const int room = board.rows.value_or(0) * board.cols.value_or(0) - 2 * board.pairs.value_or(0);
  board.wall_share = walls / std::max(double(room), 0.5);
}

std::vector<StreamSpec> points_of(const SweepArguments& arguments, const StreamSpec& base) {
  if (std::ranges::count(arguments.copies, 3) > 0) throw Error("--copies must be 2, 4 or 2,4");
  std::vector<StreamSpec> points{base};
  vary(points, arguments.copies, [](StreamSpec& point, int value) { point.rules.copies = value; });
  vary(points, arguments.bends, [](StreamSpec& point, int value) { point.rules.bends = value; });
  vary(points, arguments.rings,
       [](StreamSpec& point, int value) { point.rules.ring = value != 0; });
  vary(points, arguments.kinds, [](StreamSpec& point, int value) { point.rules.kinds = value; });
  vary(points, arguments.rows, [](StreamSpec& point, int value) { point.options.rows = value; });
  vary(points, arguments.cols, [](StreamSpec& point, int value) { point.options.cols = value; });
  vary(points, arguments.pairs, [](StreamSpec& point, int value) { point.options.pairs = value; });
  vary(points, arguments.wall_shares,
       [](StreamSpec& point, double value) { point.options.wall_share = value; });
  std::ranges::for_each(points, fill_in_open_options);
  vary(points, arguments.walls, set_walls);
  if (rules_named(arguments.named_rules) != classic_rules || arguments.has("kinds")) return points;
  for (StreamSpec& point : points)
    point.rules.kinds = kinds_for(point.options.pairs.value_or(0), point.rules);
  return points;
}

// The keys of the parameters that were given several values.
Strings axes_of(const SweepArguments& arguments) {
  Strings axes;
  const auto add = [&](const char* key, const auto& values) {
    if (values.size() > 1) axes.emplace_back(key);
  };
  add("rows", arguments.rows);
  add("cols", arguments.cols);
  add("pairs", arguments.pairs);
  add("walls", arguments.walls);
  add("wall_share", arguments.wall_shares);
  add("bends", arguments.bends);
  add("ring", arguments.rings);
  add("copies", arguments.copies);
  add("kinds", arguments.kinds);
  return axes;
}

// Shares are rounded to whole walls, so on a small board two of them may give the same boards.
bool repeats_a_point(const Json& rows) {
  std::set<Json> points;
  for (const Json& row : rows) {
    Json point = Json::array();
    for (const std::string& key : sweep_parameters()) {
      if (key != "wall_share") point.push_back(row[key]);
    }
    points.insert(point);
  }
  return points.size() < rows.size();
}

// Only a number of walls can lead to a share of over 1.
std::string describe_skipped(StreamSpec point, std::string why) {
  if (point.options.wall_share > 1) {
    point.options.wall_share.reset();
    why = "so many walls do not fit beside the pairs";
  }
  return stream_flags(point).substr(1) + ": " + why;
}

Report sweep(const SweepArguments& arguments) {
  const StreamSpec base{.family = find_family(arguments.family).id(),
                        .seed = arguments.seed.value_or(draw_seed()),
                        .rules = {.ring = arguments.ring, .gravity = arguments.gravity}};
  const std::uint64_t count = arguments.count;
  ProgressBar bar("sweep");
  const Sweep result = run_sweep(points_of(arguments, base), count, arguments.jobs, bar);

  const Json& rows = result.table.rows;
  Strings skipped;
  for (const auto& [point, why] : result.skipped) {
    skipped.push_back(describe_skipped(point, why));
  }
  if (rows.empty()) {
    throw Error(skipped.empty() ? "interrupted"
                                : "no combination of these options is possible: " + skipped[0]);
  }
  if (!skipped.empty()) {
    bar.note(fmt::format("skipped {}, such as {}",
                         counted(skipped.size(), "impossible combination"), skipped[0]));
  }
  if (repeats_a_point(rows)) {
    bar.note(
        "some of these shares round to the same number of walls, and so give the same boards; "
        "--walls takes the number itself");
  }
  const Strings axes = axes_of(arguments);
  const Json crossings = find_crossings(rows, axes);
  const std::string method =
      fmt::format("{} per point, of {}, seed {}", counted(count, "board"), base.family, base.seed);
  Json json = json_header("study sweep", judge_rules, base.seed);
  json.update({{"rules", nullptr},
               {"options", {{"family", base.family}, {"count", count}}},
               {"skipped", skipped},
               {"crossings", crossings}});
  Json facts = Json::array({fact("Method", method)});
  if (!crossings.empty())
    facts.push_back(fact("Crossings", join(describe_crossings(crossings, axes), "\n")));
  Report report{Verdict(result.table.evidence), json,
                method + ".\n" + describe_sweep(rows, crossings, axes)};
  const char* const wall_key = arguments.has("walls") ? "walls" : "wall_share";
  report.add_file(arguments.page, page_file, [=] { return sweep_page(rows, facts, wall_key); });
  return with_rows(report, rows, arguments.csv, base.family);
}

}  // namespace

Command sweep_command() {
  return {
      .name = "study sweep",
      .summary = "how many boards are solvable, by size, walls and rules",
      .details =
          "For every combination of the ranges: the share of solvable boards with its 95%\n"
          "interval, the depth of the dependency chain, and each solver's path checks. It also\n"
          "says where the share crosses one half. A RANGE is 4:100:4 or 0,1,2.",
      .examples = {"shisen study sweep --rows 100 --walls 0:200:10 --bends 1,2 --html sweep.html"},
      .handler = handler_of<SweepArguments, sweep>};
}

}  // namespace shisen::cli
