// The trends of a history, in words, JSON and a page.
#pragma once

#include "bench/history/trends.hpp"

namespace shisen::cli {

std::string describe_trends(const TrendGroup& group);
Json trends_as_json(const TrendGroup& group);
/// The sections of the page: a table of regressions, and then each group's charts.
Json history_sections(std::span<const TrendGroup> groups);

}  // namespace shisen::cli
