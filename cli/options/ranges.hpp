#pragma once

#include <vector>

#include "cli/arguments.hpp"

namespace shisen::cli {

/// The values of an option such as "4:100:4", "1:26", "0,1,2" or "2,10:50:10", in rising order.
/// Both ends of a range are included. Without the option, `otherwise`.
std::vector<int> read_whole_range(const Arguments& arguments, std::string_view name, int min,
                                  int max, std::vector<int> otherwise);
std::vector<double> read_share_range(const Arguments& arguments, std::string_view name,
                                     std::vector<double> otherwise);

}  // namespace shisen::cli
