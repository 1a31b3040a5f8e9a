// Boards that are made from another board.
#pragma once

#include "board/board.hpp"
#include "generators/random.hpp"

namespace shisen {

/// Spreads a small board over a large one. A route with one bend uses only the rows and columns of
/// its two tiles, so empty rows and columns in between change no answer.
/// `size` must be at least the board's. The rows and columns are drawn, more often at the
/// edges, and where a row outgrows a machine word or a vector.
Board stretched(const Board& board, Size size, Random& random);
/// The same, written over another board, whose memory it reuses.
void stretch(const Board& board, Size size, Random& random, Board& result);

/// Without the rows and columns that are all empty.
Board unstretched(const Board& board);

/// One change or a few: a tile or a line moves, two letters swap, or some walls come or go.
Board mutated(Board board, Random& random);

}  // namespace shisen
