#pragma once

#include <vector>

#include "bench/board_set.hpp"
#include "cli/arguments.hpp"

// The options that choose the boards to time.
namespace shisen::cli {

Options set_options();

/// Unless the options say otherwise: the 100x100 sets, and if `with_scaling`, the other sizes.
std::vector<BoardSet> read_sets(const Arguments& arguments, bool with_scaling);

}  // namespace shisen::cli
