// The trends of a history, as text, as JSON and as charts.
#pragma once

#include "tools/gate/history/trends.hpp"
#include "tools/support/json.hpp"

namespace shisen::cli {

std::string describe_trends(const TrendGroup& group);
Json trends_as_json(const TrendGroup& group);
/// A table of regressions, and then each group's charts.
std::string history_page(const std::string& path, const Strings& problems,
                         std::span<const TrendGroup> groups);

}  // namespace shisen::cli
