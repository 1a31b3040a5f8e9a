// Ways to put pairs on a canvas, which the families share.
#pragma once

#include <string_view>
#include <vector>

#include "generators/canvas.hpp"

namespace shisen {

inline constexpr int tries_per_pair = 24;

/// A cell for the partner of a tile, at most `reach` rows and columns away. It may be in use.
Track draw_track(const BoardPlan& plan, Cell from, int reach, Random& random);

/// How far the partner may be on a given try: far at first, nearer as tries fail.
int reach_of_try(const BoardPlan& plan, int failed_tries);

/// Puts a pair on the ends of the track, if they are vacant and it can be kept open.
bool put_pair(Canvas& canvas, const Track& track, char letter);

/// Plays backward: each new pair connects past all that stands, so it can leave before those.
/// Adds their tracks to `tracks`. False if the canvas gets too crowded.
bool deal_backward(Canvas& canvas, const BoardPlan& plan, std::string_view letters,
                   std::vector<Track>& tracks, Random& random);

/// Cells for all the plan's tiles, close together and in random order.
std::vector<Cell> draw_block(const BoardPlan& plan, Random& random);

/// Plays forward: names two of the cells that connect, lifts them, and goes on. If it gets stuck
/// it pairs the rest blindly and returns false.
bool deal_forward(Canvas& canvas, const BoardPlan& plan, std::vector<Cell> cells, Random& random);

/// `count` different numbers below `limit`, in rising order.
std::vector<int> draw_positions(int count, int limit, Random& random);

}  // namespace shisen
