#pragma once

#include <string>

#include "cli/present/json.hpp"

namespace shisen::cli {

/// Curves along the parameter that has the most values, heat maps across the two that have, and the
/// table.
void write_sweep_page(const std::string& path, const Json& rows, const Json& facts);

}  // namespace shisen::cli
