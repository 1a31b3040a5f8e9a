#include "bruteforce/playback.hpp"

#include <algorithm>
#include <stdexcept>
#include <unordered_set>

#include "base/interrupt.hpp"
#include "base/translate.hpp"
#include "bruteforce/positions.hpp"

namespace shisen {
namespace {

void play_until_stuck(Field& field, Playback& playback) {
  while (const auto step = find_step(field)) {
    playback.steps.push_back(*step);
    field.play(step->move());
  }
  for (const Move move : standing_moves(field)) {
    playback.stuck.push_back(explain_blockage(field, move));
  }
}

// With four tiles of a kind a letter does not name its move, so each move is tried. No position is
// visited twice.
struct OrderPlayer {
  Field& field;
  std::vector<Step>& steps;
  Positions positions{field};
  std::unordered_set<TilesGone> tried;

  bool play(const TilesGone& gone, std::string_view order) {
    if (order.empty()) return gone.count() == field.tiles().size();
    if (!tried.insert(gone).second) return false;
    poll_interrupt(tried.size());
    bool cleared = false;
    for (const Candidate& candidate : positions.candidates()) {
      if (cleared || candidate.letter != order[0] || !positions.is_open(gone, candidate)) continue;
      const Route route = field.find_route(positions.move_of(candidate)).value_or(Route{});
      positions.try_move(gone, candidate, [&](const TilesGone& after) {
        steps.push_back({order[0], route});
        cleared = play(after, order.substr(1));
        if (!cleared) steps.pop_back();
      });
    }
    return cleared;
  }
};

std::string describe_blocked(const BlockedRoute& blocked) {
  const auto& [route, blocker] = blocked;
  const std::string way = route.bends == 0
                              ? tr("the straight route")
                              : tr("the route by way of {}", describe(route.points[1]));
  const std::string what =
      blocker.letter == wall_cell ? tr("a wall") : std::string(1, blocker.letter);
  return tr("{} is blocked by {} at {}", way, what, describe(blocker.cell));
}

// The routes with one bend or none that the rules allow, whether or not they are open.
std::vector<Route> direct_routes(Move move, const Rules& rules) {
  const auto [from, to] = move;
  if (from.row == to.row || from.col == to.col) return {Route::straight(from, to)};
  if (rules.bends == 0) return {};
  return {Route::bent(from, {from.row, to.col}, to), Route::bent(from, {to.row, from.col}, to)};
}

}  // namespace

std::string describe(const Route& route) {
  std::string text =
      tr("{} to {}", describe(route.waypoints().front()), describe(route.waypoints().back()));
  for (int bend = 1; bend <= route.bends; ++bend) {
    const std::string corner = describe(route.points[bend]);
    text += bend == 1 ? tr(" by way of {}", corner) : tr(" and {}", corner);
  }
  return text;
}

std::string describe_blockage(const StuckPair& stuck, const Rules& rules) {
  if (stuck.routes.empty()) return tr("its tiles share no row or column");
  const std::string text = join(stuck.routes, tr(", and "), describe_blocked);
  return rules.bends == 2 ? text + tr("; no route with two bends is open") : text;
}

bool can_play(const Board& board, std::string_view order, const Rules& rules) {
  Field field(board.rows, rules);
  std::vector<Step> steps;
  return OrderPlayer{field, steps}.play({}, order);
}

bool clears(const Board& board, std::span<const Move> moves, const Rules& rules) {
  Field field(board.rows, rules);
  for (const Move move : moves) {
    if (!board.size().contains(move.from) || !board.size().contains(move.to) ||
        move.from == move.to) {
      return false;
    }
    const bool alike = is_tile(field.at(move.from)) && field.at(move.from) == field.at(move.to);
    if (!alike || !field.connects(move)) return false;
    field.play(move);
  }
  return field.tiles().empty();
}

std::vector<Move> standing_moves(const Field& field, std::optional<char> letter) {
  const std::span<const Tile> tiles = field.tiles();
  const auto stands = [&](Tile tile) {
    return field.at(tile.cell) == letter.value_or(tile.letter);
  };
  std::vector<Move> moves;
  for (auto a = tiles.begin(); a != tiles.end(); ++a) {
    for (auto b = a + 1; b != tiles.end() && b->letter == a->letter; ++b) {
      if (stands(*a) && stands(*b)) moves.push_back({a->cell, b->cell});
    }
  }
  return moves;
}

std::vector<Move> open_moves(const Field& field) {
  std::vector<Move> moves = standing_moves(field);
  std::erase_if(moves, [&](Move move) { return !field.connects(move); });
  return moves;
}

std::optional<Step> find_step(const Field& field, std::optional<char> letter) {
  for (const Move move : standing_moves(field, letter)) {
    if (const auto route = field.find_route(move)) return Step{field.at(move.from), *route};
  }
  return std::nullopt;
}

StuckPair explain_blockage(const Field& field, Move move) {
  StuckPair stuck{field.at(move.from), move, {}};
  for (const Route& route : direct_routes(move, field.rules())) {
    const std::vector<Cell> cells = route.inner_cells();
    const auto blocker =
        std::ranges::find_if(cells, [&](Cell cell) { return field.at(cell) != empty_cell; });
    if (blocker != cells.end()) stuck.routes.push_back({route, {field.at(*blocker), *blocker}});
  }
  return stuck;
}

Playback play_back(const Board& board, const Answer& answer, const Rules& rules) {
  Field field(board.rows, rules);
  Playback playback;
  if (!answer.is_cleared()) {
    play_until_stuck(field, playback);
  } else if (!OrderPlayer{field, playback.steps}.play({}, answer.order)) {
    throw std::logic_error("the order " + answer.order + " does not clear the board");
  }
  return playback;
}

}  // namespace shisen
