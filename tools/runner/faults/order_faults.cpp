// Mistakes in choosing the next pair, or in what is returned.

#include <algorithm>

#include "tools/runner/faults/parts.hpp"

namespace shisen::fault {
namespace {

std::string no_restart(const Rows& rows) {
  Game game(rows);
  while (game.sweep()) {
  }
  return game.answer();
}

std::string one_pass(const Rows& rows) {
  Game game(rows);
  game.sweep();
  return game.answer();
}

// Queues all that a scan finds free, and scans again only when the queue is empty.
std::string priority_queue(const Rows& rows) {
  Game game(rows);
  for (std::size_t before = 0; before != game.standing.size();) {
    before = game.standing.size();
    const Board scanned = game.board;
    game.play([&](const Board&, const TilePair& pair) { return connects(scanned, pair); });
  }
  return game.answer();
}

std::string reading_order(const Rows& rows) {
  Game game(rows);
  std::ranges::sort(game.standing, {}, &TilePair::first);
  return game.play();
}

std::string largest_first(const Rows& rows) {
  Game game(rows);
  std::ranges::reverse(game.standing);
  return game.play();
}

std::string sorted_answer(const Rows& rows) {
  Game game(rows);
  game.play();
  std::ranges::sort(game.order);
  return game.answer();
}

std::string never_impossible(const Rows& rows) {
  Game game(rows);
  game.play();
  return game.order;
}

std::string impossible_only_at_once(const Rows& rows) {
  const std::string order = never_impossible(rows);
  return order.empty() ? std::string(impossible_text) : order;
}

// Depth first with no memory of dead positions. The first order that it finds is the best.
class Backtracker {
 public:
  Backtracker(const Rows& rows, bool stops_at_first)
      : game_(rows), stops_at_first_(stops_at_first) {}

  std::string answer() {
    descend();
    return best_.empty() ? std::string(impossible_text) : best_;
  }

 private:
  void descend() {
    if (game_.order.size() == game_.standing.size() && best_.empty()) best_ = game_.order;
    for (const TilePair& pair : game_.standing) {
      if (stops_at_first_ && !best_.empty()) return;
      if (game_.board[pair.first] == empty_cell) continue;
      // Steps stand in for the clock, so that it fails quickly and the same way everywhere.
      if (++steps_ > 500'000) throw OutOfSteps("no answer after 500,000 path checks");
      if (!connects(game_.board, pair)) continue;
      lift(game_.board, pair.first, pair.second);
      game_.order += pair.letter;
      descend();
      game_.order.pop_back();
      game_.board[pair.first] = game_.board[pair.second] = pair.letter;
    }
  }

  Game game_;
  bool stops_at_first_;
  std::string best_;
  int steps_ = 0;
};

std::string every_order(const Rows& rows) { return Backtracker(rows, false).answer(); }
std::string backtracks(const Rows& rows) { return Backtracker(rows, true).answer(); }

}  // namespace

std::vector<Fault> order_faults() {
  return {
      stateless("no-restart", "does not go back to the first letter after a removal", no_restart),
      stateless("one-pass", "goes through the letters only once", one_pass),
      stateless("priority-queue", "takes a letter too late if an earlier move has freed it",
                priority_queue),
      stateless("reading-order", "takes pairs in reading order, not alphabetical order",
                reading_order),
      stateless("largest-first", "takes the largest free letter", largest_first),
      stateless("sorted-answer", "sorts the answer", sorted_answer),
      stateless("never-impossible", "never answers IMPOSSIBLE", never_impossible),
      stateless("partial-answer", "answers IMPOSSIBLE only if there is no first move",
                impossible_only_at_once),
      stateless("every-order", "tries every order", every_order, FailureKind::timeout),
      stateless("backtracks", "backtracks on an impossible board", backtracks,
                FailureKind::timeout),
  };
}

}  // namespace shisen::fault
