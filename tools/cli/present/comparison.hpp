// Ratios of times and places in the source, for `compare`, `bisect` and `profile`.
#pragma once

#include "tools/gate/regression/compare.hpp"
#include "tools/support/json.hpp"

namespace shisen::cli {

std::string describe_comparison(const CompareOutcome& result);
std::string markdown_of(const CompareOutcome& result);
Json comparison_as_json(const CompareOutcome& result);
std::string comparison_page(const CompareOutcome& result);

/// "1.081", "1.070 to 1.092" or "exact", and how many samples there were.
Strings ratio_cells(const Comparison& row);
/// "my.cpp:12". Empty for a library's function.
std::string describe_place(const SourceLine& place);
/// A line of source, cut to fit in a table.
std::string short_code(const std::string& code);
/// The keys `name`, `file`, `line` and `code`.
Json place_as_json(const ProfileRow& row);

}  // namespace shisen::cli
