#include "study/sweep.hpp"

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "cli/commands/study/tables.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/options/ranges.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/page.hpp"
#include "cli/present/progress.hpp"
#include "cli/present/sweep_page.hpp"
#include "cli/terminal.hpp"
#include "harness/built_in.hpp"
#include "solver/registry.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_points = 100'000;

// Every point so far, with each of the values.
template <typename Value, typename Apply>
void vary(std::vector<StreamSpec>& points, const std::vector<Value>& values, const Apply& apply) {
  if (points.size() * values.size() > max_points) {
    throw UsageError(fmt::format("the ranges give more points than the limit of {}", max_points));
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
  arguments.exclude("ring", {"rings"});
  const auto whole = [&](std::string_view name, int min, int max, int otherwise) {
    return read_whole_range(arguments, name, min, max, {otherwise});
  };
  const std::vector<int> copies = whole("copies", 2, 4, 2);
  if (std::ranges::count(copies, 3) > 0) throw UsageError("--copies must be 2, 4 or 2,4");
  std::vector<StreamSpec> points{base};
  vary(points, copies, [](StreamSpec& point, int value) { point.rules.copies = value; });
  vary(points, whole("bends", 0, 2, 1),
       [](StreamSpec& point, int value) { point.rules.bends = value; });
  vary(points, whole("rings", 0, 1, arguments.has("ring") ? 1 : 0),
       [](StreamSpec& point, int value) { point.rules.ring = value != 0; });
  vary(points, whole("rows", 1, max_side, 10),
       [](StreamSpec& point, int value) { point.options.rows = value; });
  vary(points, whole("cols", 1, max_side, 0), [](StreamSpec& point, int value) {
    point.options.cols = value == 0 ? point.options.rows : value;
  });
  vary(points, whole("pairs", 1, 2 * letter_count, 0), [](StreamSpec& point, int value) {
    const int room = point.options.rows.value_or(0) * point.options.cols.value_or(0) / 2;
    point.options.pairs = value == 0 ? std::clamp(room, 1, letter_count) : value;
  });
  vary(points, read_share_range(arguments, "wall-share", {0}),
       [](StreamSpec& point, double value) { point.options.wall_share = value; });
  return points;
}

Json row_of(const StreamSpec& spec, const SweepPoint& point) {
  Json row = json_of(spec);
  row.erase("family");
  row.update(json_of(spec.rules));
  row.update(
      {{"boards", point.boards}, {"solvable", point.solvable}, {"undecided", point.undecided}});
  add_share(row, point.solvable, point.undecided, point.boards);
  const bool has_depth = point.greatest_depth > 0;
  row["mean_depth"] = has_depth ? Json(double(point.total_depth) / double(point.solvable)) : Json();
  row["max_depth"] = has_depth ? Json(point.greatest_depth) : Json();
  const auto add_checks = [&](const std::string& name) {
    const auto checks = point.path_checks.find(name);
    row["checks_" + name] = checks == point.path_checks.end()
                                ? Json()
                                : Json(double(checks->second) / double(point.boards));
  };
  for (const Solver& solver : solvers()) {
    if (!solver.is_back_end) add_checks(solver.name);
  }
  add_checks(std::string(oracle_name));
  return row;
}

struct Sweep {
  Json rows = Json::array();
  std::vector<std::string> skipped;
  bool all_decided = true;
};

Sweep measure(const std::vector<StreamSpec>& points, std::uint64_t count, int jobs) {
  Sweep sweep;
  ProgressBar bar("sweep");
  for (const StreamSpec& spec : points) {
    bar.show_steps(sweep.rows.size() + sweep.skipped.size(), points.size());
    try {
      const SweepPoint point = measure_point(spec, count, jobs);
      sweep.rows.push_back(row_of(spec, point));
      sweep.all_decided = sweep.all_decided && point.undecided == 0;
    } catch (const std::invalid_argument& error) {
      sweep.skipped.push_back(fmt::format("{}: {}", trimmed(stream_flags(spec)), error.what()));
    } catch (const Interrupted&) {
      break;
    }
  }
  return sweep;
}

ExitCode run_sweep(const Arguments& arguments) {
  const StudyOutput output(arguments);
  const auto page = read_output_path(arguments, "html");
  const StreamSpec base{find_family(arguments.text("family").value_or("uniform")).id(),
                        read_or_draw_seed(arguments)};
  const std::uint64_t count = arguments.whole("count", 1, endless / 2).value_or(1000);
  const Sweep sweep = measure(read_points(arguments, base), count, read_jobs(arguments));
  if (sweep.rows.empty()) {
    throw UsageError(sweep.skipped.empty() ? "interrupted"
                                           : "no point can be met: " + sweep.skipped[0]);
  }

  const std::string method =
      fmt::format("{} a point, of {}, seed {}", counted(count, "board"), base.family, base.seed);
  Report report{sweep.all_decided ? ExitCode::ok : ExitCode::incomplete,
                json_header("study sweep", judge_rules, base.seed),
                method + ".\n\n" + draw_rows(sweep.rows)};
  if (is_interrupted()) report.code = ExitCode::interrupted;
  report.json.update({{"rules", nullptr},
                      {"options", {{"family", base.family}, {"count", count}}},
                      {"verdict", verdict_of(report.code)},
                      {"skipped", sweep.skipped}});
  if (!sweep.skipped.empty()) {
    warn(fmt::format("skipped {} that cannot be met, such as {}",
                     counted(sweep.skipped.size(), "point"), sweep.skipped[0]));
  }
  output.deliver(report, sweep.rows);
  if (page) write_sweep_page(*page, sweep.rows, Json::array({fact("Method", method)}));
  return report.code;
}

}  // namespace

Command sweep_command() {
  return {
      "study sweep",
      "",
      "the solvable share and the solvers' work, over ranges (experimental)",
      "For every combination of the ranges: the share of solvable boards with its 95% interval, "
      "the\n"
      "depth of the dependency chain, and each solver's path checks. A RANGE is 4:100:4 or 0,1,2.",
      {{{"rows", "RANGE", "rows (default: 10)"},
        {"cols", "RANGE", "columns (default: as many as rows)"},
        {"pairs", "RANGE", "pairs (default: 26, or as many as fit)"},
        {"wall-share", "RANGE", "walls among the cells without a tile (default: 0)"},
        {"bends", "RANGE", "the most bends in a path (default: 1)"},
        {"ring", "", "paths may use a ring of empty cells round the board"},
        {"rings", "RANGE", "0,1 for both without and with the ring"},
        {"copies", "RANGE", "tiles of a kind, 2 or 4 (default: 2)"},
        {"family", "NAME", "which kind of board (default: uniform)"},
        {"count", "N", "boards for each point (default: 1000)"},
        seed_option,
        csv_option,
        html_option,
        jobs_option,
        json_option}},
      {"shisen study sweep --rows 100 --wall-share 0:0.02:0.002 --bends 1,2 --html sweep.html"},
      run_sweep};
}

}  // namespace shisen::cli
