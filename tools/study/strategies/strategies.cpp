#include "tools/study/strategies/strategies.hpp"

#include <algorithm>
#include <array>

#include "solver/other_rules/game_state.hpp"

namespace shisen {
namespace {

std::optional<Move> find_safe_move(GameState& game) {
  return game.find_move([&](Move move) { return game.finishes_kind(move); });
}

std::size_t place_of(Move move, const Turn& turn) {
  return std::ranges::find(turn.moves, move) - turn.moves.begin();
}

std::size_t choose_safe(const Turn& turn) {
  GameState game(turn.rows, turn.rules);
  return place_of(find_safe_move(game).value_or(turn.moves[0]), turn);
}

// Plays the move, and then on to the end as `safe` would.
std::size_t tiles_left_after(GameState game, Move first) {
  for (std::optional<Move> move = first; move;) {
    game.play(*move);
    move = find_safe_move(game);
    if (!move) move = game.first_move();
  }
  return game.tiles().size();
}

std::size_t choose_by_lookahead(const Turn& turn) {
  GameState game(turn.rows, turn.rules);
  // Under gravity, any move can close a route.
  if (const auto safe = turn.rules.gravity ? std::nullopt : find_safe_move(game)) {
    return place_of(*safe, turn);
  }
  std::size_t best = 0;
  std::size_t fewest = game.tiles().size();
  for (std::size_t i = 0; i < turn.moves.size() && fewest > 0; ++i) {
    const std::size_t left = tiles_left_after(game, turn.moves[i]);
    if (left < fewest) best = i;
    fewest = std::min(fewest, left);
  }
  return best;
}

}  // namespace

std::span<const Strategy> strategies() {
  static constexpr std::array all{
      Strategy{.name = "greedy",
               .summary = "the first move: the smallest letter, in reading order",
               .choose = [](const Turn& /*turn*/) { return std::size_t{0}; }},
      Strategy{
          .name = "random",
          .summary = "any move, each as likely as the others",
          .choose = [](const Turn& turn) -> std::size_t { return turn.seed % turn.moves.size(); }},
      Strategy{.name = "safe",
               .summary = "a move that lets its whole kind leave; failing that, as greedy",
               .choose = choose_safe},
      Strategy{
          .name = "lookahead",
          .summary = "a safe move; failing that, the move after which safe leaves the fewest tiles",
          .choose = choose_by_lookahead}};
  return all;
}

const Strategy* find_strategy(std::string_view name) {
  const auto found = std::ranges::find(strategies(), name, &Strategy::name);
  return found == strategies().end() ? nullptr : &*found;
}

}  // namespace shisen
