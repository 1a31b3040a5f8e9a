// Takes the smallest letter that can be removed and, of its pairs that connect, the first in
// reading order. With four tiles of a kind, or with gravity, that is not exact.

#include "solver/other_rules/game_state.hpp"
#include "solver/solver.hpp"

namespace shisen {

Solved solve_greedily(const Rows& rows, const Rules& rules) {
  GameState position(rows, rules);
  std::string order;
  while (const std::optional<Move> move = position.first_move()) {
    order += position.letter_of(*move);
    position.play(*move);
  }
  return {position.tiles().empty() ? Answer::cleared(std::move(order)) : Answer::impossible(),
          position.path_checks()};
}

}  // namespace shisen
