#pragma once

#include <string>
#include <vector>

#include "cli/present/json.hpp"

// A study's results are rows: an array of flat objects with the same keys.
namespace shisen::cli {

/// The keys and then each row, with numbers cut short for reading.
std::vector<std::vector<std::string>> grid_of(const Json& rows);
std::string draw_rows(const Json& rows);

/// Text is quoted, and none can start a spreadsheet's formula. Null is an empty field.
std::string csv_of(const Json& rows);

}  // namespace shisen::cli
