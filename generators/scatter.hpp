// Two ways to turn exactly so many empty cells into walls. In both, every choice is equally likely.
#pragma once

#include <span>

#include "generators/random.hpp"

namespace shisen {

/// One draw for each cell. The cells are rows of `width`.
void scatter_by_cell(std::span<char> cells, int width, int walls, Random& random);

/// One draw for eight cells, which is quicker when there are many. No cell may be a wall already.
void scatter_in_bulk(std::span<char> cells, int walls, Random& random);

}  // namespace shisen
