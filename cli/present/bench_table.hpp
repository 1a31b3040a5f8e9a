#pragma once

#include <span>
#include <string>

#include "bench/google_benchmark.hpp"
#include "cli/present/json.hpp"

namespace shisen::cli {

inline constexpr std::string_view reference_solver = "ordered-map";

/// One block for each set: time a board, boards a second, and speed relative to ordered-map.
std::string draw_measurements(std::span<const Measurement> measurements,
                              std::span<const BoardSet> sets);

Json json_of(std::span<const Measurement> measurements, std::span<const BoardSet> sets);

}  // namespace shisen::cli
