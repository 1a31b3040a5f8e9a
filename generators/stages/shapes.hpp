// Boards with the regular shapes that chance never deals. Each list aims at one kind of mistake.
#pragma once

#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "board/board.hpp"

namespace shisen {

/// The pairs in one row, each inside the next, so that they can leave only in this order.
Board nested_in_order(std::string_view order);

/// 100x100 boards on which a recursive search goes deepest. The first is open.
std::vector<Board> deepest_boards();

/// A checkerboard, stripes, a comb, a spiral and the like, for a count of regions or runs that
/// outgrows its array. Each comes with a pair side by side, a far pair, and a far pair with a
/// route.
std::vector<Board> regular_walls(Size size);

/// Routes that hold several walls and tiles, which a sum or a hash may take for empty cells.
std::vector<Board> crowded_routes();

/// One cell decides the order, and a long run of tiles stands where a key may take one of them for
/// that cell.
std::vector<Board> look_alike_cells();

/// Tiles in the first and the last column, for arithmetic that is wrong at one width only.
std::vector<Board> tiles_at_both_ends(Size size);

/// Boards whose answers spell short words, common markers such as FAIL, parts of IMPOSSIBLE, and
/// the words of a solution's `source`.
std::vector<Board> spelling_boards(std::string_view source);

}  // namespace shisen
