// The result of a sweep, as text and as a page.
#pragma once

#include "tools/support/json.hpp"

namespace shisen::cli {

/// `axes` are the parameters that were given several values.
std::string describe_sweep(const Json& rows, const Json& crossings, const Strings& axes);
Strings describe_crossings(const Json& crossings, const Strings& axes);

/// Curves along the parameter that has the most values, heat maps across two, and the table.
/// Walls are drawn by `wall_key`: their number or their share.
std::string sweep_page(const Json& rows, const Json& facts, const char* wall_key);

}  // namespace shisen::cli
