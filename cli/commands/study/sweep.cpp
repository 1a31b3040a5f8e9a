#include "study/sweep.hpp"

#include "cli/options.hpp"
#include "cli/present/page.hpp"
#include "cli/present/progress_bar.hpp"
#include "cli/present/study.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_points = 100'000;

// Every point so far, with each of the values.
template <typename Value, typename Apply>
void vary(std::vector<StreamSpec>& points, const std::vector<Value>& values, const Apply& apply) {
  if (points.size() * values.size() > max_points) {
    throw Error(fmt::format("the ranges give more points than the limit of {}", max_points));
  }
  std::vector<StreamSpec> varied;
  for (StreamSpec point : points) {
    for (const Value value : values) {
      apply(point, value);
      varied.push_back(point);
    }
  }
  points = std::move(varied);
}

// Where an option is left open its one value is 0, and the point decides.
std::vector<StreamSpec> read_points(const Arguments& arguments, const StreamSpec& base) {
  arguments.exclude("ring", {"rings", "no-ring"});
  arguments.exclude("no-ring", {"rings"});
  const auto whole = [&](std::string_view name, int min, int max, int otherwise) {
    return read_whole_range(arguments, name, min, max, otherwise);
  };
  const std::vector<int> copies = whole("copies", 2, 4, 2);
  if (std::ranges::count(copies, 3) > 0) throw Error("--copies must be 2, 4 or 2,4");
  std::vector<StreamSpec> points{base};
  vary(points, copies, [](StreamSpec& point, int value) { point.rules.copies = value; });
  vary(points, whole("bends", 0, 2, 1),
       [](StreamSpec& point, int value) { point.rules.bends = value; });
  vary(points, whole("rings", 0, 1, arguments.has("ring") ? 1 : 0),
       [](StreamSpec& point, int value) { point.rules.ring = value != 0; });
  vary(points, whole("kinds", 1, max_kinds, letter_count),
       [](StreamSpec& point, int value) { point.rules.kinds = value; });
  vary(points, whole("rows", 1, max_side, 10),
       [](StreamSpec& point, int value) { point.options.rows = value; });
  vary(points, whole("cols", 1, max_side, 0), [](StreamSpec& point, int value) {
    point.options.cols = value == 0 ? point.options.rows : value;
  });
  vary(points, whole("pairs", 1, 2 * max_kinds, 0), [](StreamSpec& point, int value) {
    const int room = point.options.rows.value_or(0) * point.options.cols.value_or(0) / 2;
    point.options.pairs = value == 0 ? std::clamp(room, 1, point.rules.kinds) : value;
  });
  vary(points, read_share_range(arguments, "wall-share"),
       [](StreamSpec& point, double value) { point.options.wall_share = value; });
  return points;
}

Report sweep(const Arguments& arguments) {
  const auto csv = read_output_path(arguments, "csv", study_table_file);
  const auto page = read_output_path(arguments, "html", page_file);
  const StreamSpec base{find_family(arguments.text("family").value_or("uniform")).id(),
                        read_seed(arguments),
                        {},
                        {.gravity = arguments.has("gravity")}};
  const std::uint64_t count = arguments.whole("count", 1, endless / 2).value_or(1000);
  ProgressBar bar("sweep");
  const Sweep result = run_sweep(read_points(arguments, base), count, read_jobs(arguments), bar);

  const Json& rows = result.table.rows;
  Words skipped;
  for (const auto& [point, why] : result.skipped) {
    skipped.push_back(stream_flags(point).substr(1) + ": " + why);
  }
  if (rows.empty()) {
    throw Error(skipped.empty() ? "interrupted"
                                : "no combination of these options is possible: " + skipped[0]);
  }
  if (!skipped.empty()) {
    bar.note(fmt::format("skipped {}, such as {}",
                         counted(skipped.size(), "impossible combination"), skipped[0]));
  }
  const std::string method =
      fmt::format("{} per point, of {}, seed {}", counted(count, "board"), base.family, base.seed);
  Json json = json_header("study sweep", judge_rules, base.seed);
  json.update({{"rules", nullptr},
               {"options", {{"family", base.family}, {"count", count}}},
               {"skipped", skipped}});
  const auto write_page = [=] {
    if (page) write_sweep_page(*page, rows, Json::array({fact("Method", method)}));
  };
  return with_rows({Verdict(result.table.evidence), json,
                    method + ".\n\n" + aligned(table_of(rows), "r"), write_page},
                   rows, csv);
}

}  // namespace

Command sweep_command() {
  return {
      .name = "study sweep",
      .summary = "how many boards are solvable, by size, walls and rules",
      .details =
          "For every combination of the ranges: the share of solvable boards with its 95%\n"
          "interval, the depth of the dependency chain, and each solver's path checks. A RANGE\n"
          "is 4:100:4 or 0,1,2.",
      .options = {{{"rows", "RANGE", "rows (default: 10)"},
                   {"cols", "RANGE", "columns (default: as many as rows)"},
                   {"pairs", "RANGE", "pairs (default: one of each kind, or as many as fit)"},
                   {"wall-share", "RANGE", "walls among the cells without a tile (default: 0)"},
                   {"rings", "RANGE", "0,1 for both without and with the ring"},
                   {"family", "NAME", "which kind of board (default: uniform)"},
                   {"count", "N", "boards for each point (default: 1000)"},
                   seed_option,
                   csv_option,
                   html_option,
                   jobs_option,
                   json_option},
                  rules_options({{"bends", "RANGE", "the most bends in a path (default: 1)"},
                                 {"copies", "RANGE", "tiles of a kind, 2 or 4 (default: 2)"},
                                 {"kinds", "RANGE", "letters, up to 52 (default: 26)"}})},
      .examples =
          {"shisen study sweep --rows 100 --wall-share 0:0.02:0.002 --bends 1,2 --html sweep.html"},
      .run = sweep};
}

}  // namespace shisen::cli
