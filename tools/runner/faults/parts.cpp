#include "tools/runner/faults/parts.hpp"

#include <algorithm>

namespace shisen::fault {

bool leg_is_clear(const Board& board, const TilePair& pair, Cell from, Cell to) {
  return all_along(from, to, [&](Cell cell) { return is_passable(board, pair, cell); });
}

bool clear_by_way_of(const Board& board, const TilePair& pair, Cell corner) {
  return all_by_way_of(pair, corner, [&](Cell cell) { return is_passable(board, pair, cell); });
}

bool connects(const Board& board, const TilePair& pair) {
  return all_on_a_route(pair, [&](Cell cell) { return is_passable(board, pair, cell); });
}

TilePairs::iterator Game::take(TilePairs::iterator pair) {
  lift(board, pair->first, pair->second);
  order += pair->letter;
  return standing.erase(pair);
}

bool Game::take_first(const PathRule& rule) {
  const auto free = std::ranges::find_if(standing, [&](auto& pair) { return rule(board, pair); });
  if (free == standing.end()) return false;
  take(free);
  return true;
}

bool Game::sweep() {
  const std::size_t before = standing.size();
  for (auto pair = standing.begin(); pair != standing.end();) {
    pair = connects(board, *pair) ? take(pair) : pair + 1;
  }
  return standing.size() < before;
}

std::string Game::play(const PathRule& rule) {
  while (take_first(rule)) {
  }
  return answer();
}

Fault stateless(std::string_view name, std::string_view mistake, const AnswerFunction& solve,
                FailureKind kind) {
  return {name, std::string(mistake), [solve] { return solve; }, kind};
}

Fault misjudging(std::string_view name, std::string_view mistake, const PathRule& rule) {
  return stateless(name, mistake, [rule](const Rows& rows) { return Game(rows).play(rule); });
}

}  // namespace shisen::fault
