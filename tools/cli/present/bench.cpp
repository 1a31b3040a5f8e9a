#include "tools/cli/present/bench.hpp"

#include <cmath>

#include "bench/floor.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/present/estimates.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/cli/present/page.hpp"
#include "tools/cli/terminal.hpp"
#include "tools/runner/load.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

// "±4%". The interval reaches the same factor up and down, so a wide one is given as that factor.
std::string margin_of(const Interval& interval) {
  if (!interval.has_ends()) return {};
  const double factor = interval.high / interval.estimate;
  if (factor > 1.5) return fmt::format("within {:.1f}x", factor);
  return fmt::format("±{:.0f}%", std::ceil(100 * (factor - 1)));
}

std::string time_cell(const BenchResult& result, const std::string& solution, const BoardSet& set) {
  const Measurement* measurement = result.find(solution, set);
  if (measurement == nullptr) return "-";
  const Interval seconds = measurement->seconds();
  return describe_seconds(seconds) + (seconds.has_ends() ? " " + margin_of(seconds) : "");
}

Strings measurement_cells(const Measurement& measurement, const BenchResult& result) {
  const Interval time = measurement.seconds();
  const Interval rate{1 / time.estimate, 1 / time.high, 1 / time.low};
  const Interval per_cell = time * (1e9 / measurement.set->mean_cells());
  Strings cells{measurement.solution, describe_seconds(time), margin_of(time),
                in_supported_digits(rate.estimate, rate),
                in_supported_digits(per_cell.estimate, per_cell)};
  if (const auto ratio = result.speed_ratio(measurement)) {
    cells.push_back(in_supported_digits(ratio->estimate, *ratio) + "x");
    cells.push_back(measurement.solution == baseline_solver ? "" : margin_of(*ratio));
  } else {
    append(cells, Strings{"-", ""});
  }
  if (measurement.instructions) {
    cells.push_back(counted(std::llround(*measurement.instructions), "instruction"));
  }
  if (measurement.solution == floor_name) cells.emplace_back("the floor: it only reads the cells");
  if (measurement.boards < measurement.set->boards.size()) {
    cells.push_back("slow, so only the first " + counted(measurement.boards, "board"));
  }
  return cells;
}

std::string describe_method(const BenchResult& result) {
  return fmt::format(
      "Each sample is {}, with a {} cache.\n"
      "A time is their geometric mean, and ± or \"within\" its 95% interval. Every timed answer is "
      "checked.",
      result.is_by_google_benchmark ? "one repetition by Google Benchmark"
                                    : "a fresh process that meets each board once",
      name_of(result.cache));
}

std::string describe_builds(const BenchOutcome& outcome) {
  const Environment environment = this_environment();
  std::string text = printable(environment.machine() + "; shisen is a " + environment.build());
  for (const auto& [name, toolchain] : outcome.toolchains) {
    if (names_a_program(name)) text += "\n" + printable(name + ": " + toolchain.describe());
  }
  return text;
}

std::string describe_set(const BoardSet& set, const BenchResult& result) {
  TextTable table{{"solution", "per board", "", "boards/s", "ns per cell",
                   fmt::format("vs {}", baseline_solver)}};
  for (const Measurement& measurement : result.measurements) {
    if (measurement.set == &set) table.push_back(measurement_cells(measurement, result));
  }
  for (const Untimed& each : result.untimed) {
    if (each.set == &set) table.push_back({each.solution, "-", "", "-", "-", "-", "", each.why});
  }
  const Size size = set.boards[0].size();
  const bool one_size =
      std::ranges::all_of(set.boards, [&](auto& board) { return board.size() == size; });
  return fmt::format("\n{}: {}{}\n{}", coloured(printable(set.name), Colour::bold),
                     counted(set.boards.size(), "board"), one_size ? " of " + describe(size) : "",
                     aligned(table, "lrlrrrl"));
}

// Sets or points down, solutions across.
TextTable times_table(const BenchOutcome& outcome) {
  const Strings solutions = outcome.result.solutions();
  TextTable table{{"boards"}};
  append(table[0], solutions);
  for (const BoardSet& set : *outcome.sets) {
    const auto& point = set.point;
    table.push_back(
        {point ? describe(point->size) + ", " + counted(point->pairs, "pair") : set.name});
    for (const std::string& solution : solutions) {
      table.back().push_back(time_cell(outcome.result, solution, set));
    }
  }
  return table;
}

TextTable exponents_table(const Scaling& scaling) {
  TextTable table{{"solution", "time grows like", "95% interval"}};
  for (const auto& [solution, parameter, value] : scaling.exponents) {
    table.push_back(
        {solution,
         fmt::format("{}^{}", name_of(parameter), in_supported_digits(value.estimate, value)),
         value.has_ends() ? describe_ends(value) : ""});
  }
  return table;
}

std::string describe_curve(const Curve& curve) {
  const SetPoint first = curve.points.front().set->point.value_or(SetPoint{});
  const SetPoint last = curve.points.back().set->point.value_or(SetPoint{});
  if (curve.parameter == Parameter::pairs) {
    return fmt::format("The pairs go from {} to {}, at {}.", first.pairs, last.pairs,
                       describe(last.size));
  }
  return fmt::format("The side goes from {} to {}, with {}.", describe(first.size),
                     describe(last.size), counted(last.pairs, "pair"));
}

// The points that were used, and then the crossovers.
Strings describe_scaling(const Scaling& scaling, const BenchOptions& options) {
  Strings lines(scaling.curves.size());
  std::ranges::transform(scaling.curves, lines.begin(), describe_curve);
  if (scaling.crossovers.empty()) {
    lines.emplace_back(options.samples == 1
                           ? "One sample cannot show whether two solutions change places."
                           : "No two solutions are shown to change places.");
  }
  for (const auto& [below, above, parameter, at] : scaling.crossovers) {
    const std::string place = parameter == Parameter::side ? "a side of " + with_interval(at)
                                                           : with_interval(at, " pairs");
    lines.push_back(printable(
        fmt::format("{} is faster than {} up to {}, and then slower.", below, above, place)));
  }
  return lines;
}

// What the table of points cannot show.
Strings notes_on_points(const BenchOutcome& outcome) {
  Strings notes = outcome.skipped;
  if (outcome.scaling && outcome.scaling->curves.empty() && outcome.sets->size() > 1) {
    notes.emplace_back(
        "these points differ in both size and pairs, so nothing was fitted; give --pairs");
  }
  std::set<std::pair<std::string, std::string>> noted;
  const auto note_once = [&](const std::string& solution, const BoardSet& set,
                             const std::string& what) {
    if (!noted.emplace(solution, what).second) return;
    notes.push_back(fmt::format("{}, first at {}: {}", solution, set.name, what));
  };
  for (const Untimed& each : outcome.result.untimed) note_once(each.solution, *each.set, each.why);
  for (const Measurement& each : outcome.result.measurements) {
    if (each.boards == each.set->boards.size()) continue;
    note_once(each.solution, *each.set, "it is slow, so it got only some of the boards");
  }
  return notes;
}

std::string describe_points(const BenchOutcome& outcome, const Scaling& scaling) {
  std::string text = fmt::format("\n{}\n{}", coloured("Time per board", Colour::bold),
                                 aligned(times_table(outcome), "r"));
  if (!scaling.exponents.empty()) {
    text += fmt::format("\n{}\n{}\n", aligned(exponents_table(scaling), "l"),
                        join(describe_scaling(scaling, outcome.options), "\n"));
  }
  return text + describe_notes(notes_on_points(outcome));
}

std::string bench_text(const BenchOutcome& outcome) {
  const BenchResult& result = outcome.result;
  std::string text = describe_builds(outcome) + "\n" + describe_method(result) + "\n";
  if (outcome.scaling) {
    text += describe_points(outcome, *outcome.scaling);
  } else {
    for (const BoardSet& set : *outcome.sets) text += describe_set(set, result);
  }
  return result.failures.empty() ? text : text + "\n" + describe_failures(result.failures);
}

// The JSON library writes NaN as null by itself, but a CSV file needs the null to leave a gap.
Json number_or_null(double value) { return std::isnan(value) ? Json() : Json(value); }

// A row of the CSV file, and the start of a row of the JSON.
Json flat_row(const Measurement& measurement, const BenchResult& result) {
  const Interval seconds = measurement.seconds();
  const Interval ratio = result.speed_ratio(measurement).value_or(Interval{NAN, NAN, NAN});
  Json row{{"solution", measurement.solution}, {"set", measurement.set->name}};
  if (const auto& point = measurement.set->point) {
    row.update({{"rows", point->size.rows}, {"cols", point->size.cols}, {"pairs", point->pairs}});
  }
  row.update({{"boards", measurement.boards},
              {"seconds_per_board", seconds.estimate},
              {"low", number_or_null(seconds.low)},
              {"high", number_or_null(seconds.high)},
              {"boards_per_second", 1 / seconds.estimate},
              {"vs_ordered_map", number_or_null(ratio.estimate)},
              {"vs_ordered_map_low", number_or_null(ratio.low)},
              {"vs_ordered_map_high", number_or_null(ratio.high)},
              {"instructions", or_null(measurement.instructions)},
              {"cache", name_of(result.cache)}});
  return row;
}

// With the columns of `flat_row`.
bool is_table_of_times(const fs::path& path) {
  return is_own_csv(path,
                    "solution set rows cols pairs boards seconds_per_board low high "
                    "boards_per_second vs_ instructions cache");
}

Json scaling_json(const Scaling& scaling) {
  Json json{{"scaling", Json::array()}, {"crossovers", Json::array()}};
  for (const auto& [solution, parameter, value] : scaling.exponents) {
    json["scaling"].push_back({{"solution", solution},
                               {"parameter", name_of(parameter)},
                               {"exponent", value.estimate},
                               {"low", value.low},
                               {"high", value.high}});
  }
  for (const auto& [below, above, parameter, at] : scaling.crossovers) {
    json["crossovers"].push_back({{"faster_below", below},
                                  {"faster_above", above},
                                  {"parameter", name_of(parameter)},
                                  {"at", at.estimate},
                                  {"low", at.low},
                                  {"high", at.high}});
  }
  return json;
}

Json bench_json(const BenchOutcome& outcome) {
  const BenchOptions& options = outcome.options;
  const BenchResult& result = outcome.result;
  Json json = json_header("bench", outcome.rules(), outcome.request.sets.seed);
  json["options"] = {{"min_time", options.seconds_per_sample},
                     {"samples", options.samples},
                     {"max_samples", std::max(options.samples, options.max_samples)},
                     {"cache", name_of(options.cache)}};
  json["verdict"] = result.verdict().name();
  json["method"] = result.is_by_google_benchmark ? "google-benchmark" : method_id(result.cache);
  json["environment"] = shisen::json_of(this_environment());
  json["results"] = Json::array();
  json["untimed"] = Json::array();
  for (const BoardSet& set : *outcome.sets) {
    json["sets"].push_back(
        {{"name", set.name}, {"boards", set.boards.size()}, {"hash", set.hash()}});
  }
  for (const Measurement& measurement : result.measurements) {
    Json row = flat_row(measurement, result);
    row["samples"] = measurement.samples;
    if (const auto own = outcome.toolchains.find(measurement.solution);
        own != outcome.toolchains.end()) {
      row.update({{"compiler", own->second.compiler}, {"flags", own->second.flags}});
    }
    json["results"].push_back(row);
  }
  for (const auto& [solution, set, why] : result.untimed) {
    json["untimed"].push_back({{"solution", solution}, {"set", set->name}, {"why", why}});
  }
  if (outcome.scaling) {
    json.update(scaling_json(*outcome.scaling));
    json["skipped"] = outcome.skipped;
  }
  json["failures"] = shisen::json_of(result.failures);
  return json;
}

Json chart_of(const Curve& curve, const BenchResult& result) {
  const bool is_by_side = curve.parameter == Parameter::side;
  Json chart{
      {"title", fmt::format("Time against the {}, with 95% intervals", name_of(curve.parameter))},
      {"xTitle", is_by_side ? "Side of the board" : "Pairs"},
      {"yTitle", "Time per board"},
      {"format", "seconds"},
      {"log", true},
      {"logX", true}};
  for (const std::string& solution : result.solutions()) {
    Json points = Json::array();
    for (const auto& [x, set] : curve.points) {
      const Measurement* measurement = result.find(solution, *set);
      if (measurement == nullptr) continue;
      points.push_back(chart_point(x, measurement->seconds(),
                                   time_cell(result, solution, *set) + "\n" + set->name));
    }
    add_series(chart, solution, points);
  }
  return chart;
}

}  // namespace

constexpr FileKind bench_table_file{"a table of times", is_table_of_times};

Report bench_report(const BenchOutcome& outcome) {
  return {outcome.result.verdict(), bench_json(outcome),
          rules_line(outcome.rules()) + bench_text(outcome)};
}

std::string bench_csv(const BenchOutcome& outcome) {
  Json rows = Json::array();
  for (const Measurement& each : outcome.result.measurements) {
    const BoardSet& set = *each.set;
    const bool is_drawn = !set.family.empty();
    rows.push_back(flat_row(each, outcome.result));
    rows.back().update(citation_of(is_drawn ? in_digits(outcome.request.sets.seed) : Json(),
                                   set.family, set.rules));
  }
  return rows.empty() ? "" : as_csv(rows);
}

std::string bench_page(const BenchOutcome& outcome) {
  const BenchResult& result = outcome.result;
  Json facts = Json::array({fact("Machine", describe_builds(outcome)),
                            fact("Method", describe_method(result)),
                            fact("Rules", describe(outcome.rules()))});
  for (const Failure& failure : result.failures) {
    facts.push_back(fact("Failure", failure.solution + ": " + failure.message));
  }
  Json sections = Json::array();
  if (const auto& scaling = outcome.scaling; scaling && !scaling->exponents.empty()) {
    Json charts = Json::array();
    for (const Curve& curve : scaling->curves) charts.push_back(chart_of(curve, result));
    sections.push_back({{"title", "Growth"}, {"charts", charts}});
    sections.push_back({{"table", exponents_table(*scaling)},
                        {"notes", describe_scaling(*scaling, outcome.options)}});
  }
  sections.push_back({{"title", "Time per board"},
                      {"table", times_table(outcome)},
                      {"notes", notes_on_points(outcome)}});
  return chart_page("Benchmark", facts, sections);
}

}  // namespace shisen::cli
