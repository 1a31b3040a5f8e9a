#include "cli/present/bench_table.hpp"

#include <algorithm>
#include <cmath>

#include "base/table.hpp"
#include "base/text.hpp"
#include "bench/statistics.hpp"
#include "cli/terminal.hpp"

namespace shisen::cli {
namespace {

// How many times as fast as the reference. Nothing if that did not run on the same boards.
std::optional<double> speed_ratio(const Measurement& measurement,
                                  std::span<const Measurement> all) {
  const auto reference = std::ranges::find_if(all, [&](const Measurement& other) {
    return other.solution == reference_solver && other.set == measurement.set &&
           other.boards == measurement.boards;
  });
  if (reference == all.end()) return std::nullopt;
  return median(reference->samples) / median(measurement.samples);
}

std::vector<std::string> cells_of(const Measurement& measurement, const BoardSet& set,
                                  std::span<const Measurement> all) {
  const double seconds = median(measurement.samples);
  const auto ratio = speed_ratio(measurement, all);
  std::string remark = measurement.solution == floor_name ? "the floor: only reads the cells" : "";
  if (measurement.boards < set.boards.size()) {
    remark = fmt::format("slow, so only the first {}", counted(measurement.boards, "board"));
  }
  return {
      measurement.solution,
      format_seconds(seconds),
      seconds < 0.1 ? with_commas(std::llround(1 / seconds)) : fmt::format("{:.2f}", 1 / seconds),
      fmt::format("{:.3f}", 1e9 * seconds / set.mean_cells()),
      ratio ? fmt::format("{:.{}f}x", *ratio, *ratio < 1 ? 2 : 1) : "-",
      remark};
}

}  // namespace

std::string draw_measurements(std::span<const Measurement> measurements,
                              std::span<const BoardSet> sets) {
  std::string text;
  for (const BoardSet& set : sets) {
    Table table("lrrrrl");
    table.add(
        {"solution", "a board", "boards/s", "ns a cell", fmt::format("vs {}", reference_solver)});
    for (const Measurement& measurement : measurements) {
      if (measurement.set == set.name) table.add(cells_of(measurement, set, measurements));
    }
    const Size size = set.boards[0].size();
    const bool one_size =
        std::ranges::all_of(set.boards, [&](auto& board) { return board.size() == size; });
    text +=
        fmt::format("\n{}: {}{}\n{}", coloured(printable(set.name), Colour::bold),
                    counted(set.boards.size(), "board"),
                    one_size ? fmt::format(" of {}x{}", size.rows, size.cols) : "", table.render());
  }
  return text;
}

Json json_of(std::span<const Measurement> measurements, std::span<const BoardSet> sets) {
  Json json{{"sets", Json::array()}, {"results", Json::array()}};
  for (const BoardSet& set : sets) {
    json["sets"].push_back(
        {{"name", set.name}, {"boards", set.boards.size()}, {"hash", set.hash()}});
  }
  for (const Measurement& measurement : measurements) {
    const double seconds = median(measurement.samples);
    json["results"].push_back({{"solution", measurement.solution},
                               {"set", measurement.set},
                               {"boards", measurement.boards},
                               {"seconds_per_board", seconds},
                               {"boards_per_second", 1 / seconds},
                               {"vs_ordered_map", or_null(speed_ratio(measurement, measurements))},
                               {"samples", measurement.samples}});
  }
  return json;
}

}  // namespace shisen::cli
