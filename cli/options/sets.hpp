#pragma once

#include <vector>

#include "bench/board_set.hpp"
#include "cli/arguments.hpp"

// The options that choose the boards to time.
namespace shisen::cli {

inline constexpr Option threshold_option{"threshold", "PERCENT",
                                         "the least change that matters (default: 5)"};

Options set_options();

/// As a share, such as 0.05.
double read_threshold(const Arguments& arguments);

/// Unless the options say otherwise: the 100x100 sets, and if `with_scaling`, the other sizes.
std::vector<BoardSet> read_sets(const Arguments& arguments, bool with_scaling);

}  // namespace shisen::cli
