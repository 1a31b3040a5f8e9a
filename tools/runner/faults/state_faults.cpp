// Mistakes that need an earlier call to show.

#include <map>

#include "tools/runner/faults/parts.hpp"

namespace shisen::fault {
namespace {

// The pairs that an impossible board left in a global map are still there for the next.
struct SurvivingPairs {
  bool checks_bounds = false;
  std::map<char, TilePair> pairs;

  std::string operator()(const Rows& rows) {
    Game game(rows);
    for (const TilePair& pair : game.standing) {
      if (checks_bounds) pairs.erase(pair.letter);
      pairs.emplace(pair.letter, pair);
    }
    game.standing.clear();
    for (const auto& [letter, pair] : pairs) game.standing.push_back(pair);
    const std::string answer = game.play([this](const Board& board, const TilePair& pair) {
      const bool inside = board.size().contains(pair.first) && board.size().contains(pair.second);
      if (!inside && !checks_bounds) throw std::out_of_range("a position outside the board");
      return inside && connects(board, pair);
    });
    for (const char letter : game.order) pairs.erase(letter);
    return answer;
  }
};

struct SurvivingAnswer {
  std::string order;

  std::string operator()(const Rows& rows) {
    Game game(rows);
    game.order = order;
    const std::string answer = game.play();
    order = game.order;
    return answer;
  }
};

// Only tiles and walls are written to a global grid, so an old wall shows through an empty cell.
struct SurvivingWalls {
  Board grid = Board::filled({judge_side, judge_side}, empty_cell);

  std::string operator()(const Rows& rows) {
    Game game(rows);
    const Size size = game.board.size();
    for (int position = 0; position < size.area(); ++position) {
      const Cell cell = size.cell(position);
      if (!grid.size().contains(cell)) continue;
      if (game.board[cell] == wall_cell) grid[cell] = wall_cell;
      if (game.board[cell] == empty_cell) game.board[cell] = grid[cell];
    }
    return game.play();
  }
};

// Marks are cleared by counting calls in a byte. At 0, every letter looks removed already.
struct WrappingStamp {
  std::uint8_t stamp = 0;

  std::string operator()(const Rows& rows) { return ++stamp == 0 ? "" : Game(rows).play(); }
};

template <typename Solution>
Fault leaking(std::string_view name, const char* mistake, const Solution& fresh) {
  return {name, mistake, [fresh] { return AnswerFunction(fresh); }, FailureKind::state_leak};
}

}  // namespace

std::vector<Fault> state_faults() {
  return {
      leaking("globals-survive", "keeps the letters left by an earlier call",
              SurvivingPairs{.checks_bounds = true}),
      leaking("stale-coordinates",
              "keeps the positions of an earlier call, and reads out of bounds", SurvivingPairs{}),
      leaking("answer-survives", "appends to the answer of an earlier call", SurvivingAnswer{}),
      leaking("walls-survive", "keeps the walls of an earlier call", SurvivingWalls{}),
      leaking("stamp-wraps", "fails on its 256th call", WrappingStamp{}),
  };
}

}  // namespace shisen::fault
