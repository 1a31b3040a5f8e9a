// The trends of a history, as text, as JSON and as charts.
#pragma once

#include "tools/gate/history/trends.hpp"
#include "tools/support/json.hpp"

namespace shisen::cli {

std::string describe_trends(const TrendGroup& group);
Json trends_as_json(const TrendGroup& group);
/// The sections of the page: a table of regressions, and then each group's charts.
Json history_sections(std::span<const TrendGroup> groups);

}  // namespace shisen::cli
