// Replays a game, with the route of each move and the reason for each blockage.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "board/answer.hpp"
#include "bruteforce/field.hpp"

namespace shisen {

struct Step {
  char letter = 0;
  Route route;

  Move move() const { return {route.waypoints().front(), route.waypoints().back()}; }
};

struct BlockedRoute {
  Route route;
  Tile blocker;  ///< The first thing on the route: a tile, or a wall.
};

/// Two tiles that do not connect, and what blocks each of their routes with one bend or none.
struct StuckPair {
  char letter = 0;
  Move move;
  std::vector<BlockedRoute> routes;
};

/// A game as far as it goes, with the reasons.
struct Playback {
  std::vector<Step> steps;
  std::vector<StuckPair> stuck;  ///< Empty if the steps clear the board.
};

/// Plays the answer's order; for an impossible board, the smallest free letter until none is left.
/// Throws std::logic_error if the rules do not allow the order.
Playback play_back(const Board& board, const Answer& answer, const Rules& rules = judge_rules);

/// Whether some moves with these letters clear the board.
bool can_play(const Board& board, std::string_view order, const Rules& rules);

/// Whether the moves are all legal, and leave no tile.
bool clears(const Board& board, std::span<const Move> moves, const Rules& rules);

/// Every two tiles of the letter that still stand, in reading order. With no letter, those of all.
std::vector<Move> standing_moves(const Field& field, std::optional<char> letter = std::nullopt);

/// Every move that is open now, by letter and then in reading order.
std::vector<Move> open_moves(const Field& field);

/// The first move of the letter that is open now. With no letter, that of the smallest letter that
/// has one.
std::optional<Step> find_step(const Field& field, std::optional<char> letter = std::nullopt);

/// The move must not be open.
StuckPair explain_blockage(const Field& field, Move move);

/// "(1,1) to (2,3) by way of (1,3)".
std::string describe(const Route& route);
/// "the route by way of (1,3) is blocked by B at (1,2), and ...".
std::string describe_blockage(const StuckPair& stuck, const Rules& rules);

}  // namespace shisen
