// What `compare` and `profile` found, as text, Markdown, JSON and a page.
#pragma once

#include "base/table.hpp"
#include "bench/profile/profile.hpp"
#include "bench/regression/comparison.hpp"

namespace shisen::cli {

struct ComparisonReport {
  Words names;  ///< OLD and NEW.
  Comparisons result;
  std::optional<Explanation> explanation;
};

std::string describe_comparison(const ComparisonReport& report);
std::string markdown_of(const ComparisonReport& report);
Json comparison_as_json(const ComparisonReport& report);
void write_comparison_page(const std::string& path, const ComparisonReport& report);

/// "1.081", "1.070 to 1.092" or "exact", and how many samples there were.
Words ratio_cells(const Comparison& row);
/// Why a commit was skipped, on one line: the start of the message, and the compiler's first error.
std::string first_cause(std::string_view reason);
/// "my.cpp:12". Empty for a library's function.
std::string describe_place(const Place& place);
/// The keys `name`, `file` and `line`.
Json place_as_json(const std::string& function, const Place& place);

}  // namespace shisen::cli
