// The result of a sweep, as text and as a page.
#pragma once

#include "tools/study/sweep.hpp"

namespace shisen::cli {

std::string describe_sweep(const Sweep& sweep);
/// A line for each, with no line end after the last.
std::string describe_crossings(const Sweep& sweep);

/// Curves along the parameter that has the most values, heat maps across two, and the table.
std::string sweep_page(const Sweep& sweep, const std::string& method);

}  // namespace shisen::cli
