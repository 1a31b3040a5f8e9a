// Small random changes that keep a board legal, for searches that climb.
#pragma once

#include "board/board.hpp"
#include "generators/random.hpp"

namespace shisen {

/// One change or a few: a tile or a line moves, two letters swap, or some walls come or go.
Board mutated(Board board, Random& random);

}  // namespace shisen
