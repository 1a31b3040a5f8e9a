// The result of a sweep, as text and as a page.
#pragma once

#include "tools/study/sweep.hpp"
#include "tools/support/statistics.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {

/// The figure under that key of a point, with the ends of its interval.
Interval interval_in(const Json& point, const std::string& key);
/// "bends 2, wall share 0.1".
std::string describe_setting(const Json& point, const Strings& keys);

/// The parameters that are the same at every point.
std::string describe_fixed(const Sweep& sweep);
TextTable shares_table(const Sweep& sweep);
TextTable checks_table(const Sweep& sweep);
/// A line for each, with no line end after the last.
std::string describe_crossings(const Sweep& sweep);

std::string describe_sweep(const Sweep& sweep, bool shows_checks);
/// Curves along the parameter that has the most values, heat maps across two, and the tables.
std::string sweep_page(const Sweep& sweep, const std::string& method, bool shows_checks);

}  // namespace shisen::cli
