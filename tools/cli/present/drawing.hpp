// Draws boards and games.
#pragma once

#include "bruteforce/playback.hpp"

namespace shisen::cli {

/// With numbered rows and columns, on one screen: a run of equal rows or columns without tiles is
/// shown as one `~`.
std::string draw_folded(const Board& board);

/// The moves with their routes drawn on the board, then any stuck pairs and what blocks them.
std::string draw_playback(const Board& board, const Playback& playback, const Rules& rules);

}  // namespace shisen::cli
