// Draws boards and games.
#pragma once

#include "bruteforce/playback.hpp"

namespace shisen::cli {

/// Indented; a small board gets spaces between its cells, and numbers on its rows and columns.
std::string draw_board(const Board& board);
/// The same on one screen: a run of equal rows or columns without tiles is shown as one `~`.
std::string draw_folded(const Board& board);

/// The moves with their routes drawn on the board, then any stuck pairs and what blocks them.
std::string draw_playback(const Board& board, const Playback& playback, const Rules& rules);

}  // namespace shisen::cli
