// The search for a clearing that assumes nothing about the rules, and so serves under gravity.

#include <algorithm>
#include <map>
#include <unordered_set>

#include "base/interrupt.hpp"
#include "solver/other_rules/clearing.hpp"
#include "solver/other_rules/game_state.hpp"

namespace shisen {
namespace {

constexpr std::size_t widening = 3;
// A position holds a copy of the board, so this bounds the memory of a layer.
constexpr std::size_t max_beam_bytes = 64 << 20;

struct BeamNode {
  GameState position;
  std::vector<Move> played;
  std::vector<Move> open;

  /// A score for the position. It counts the kinds that have an open move, and those that still
  /// have a choice of partners. Each open move adds a little.
  std::size_t promise() const {
    std::size_t sum = 0;
    for (std::size_t i = 0; i < open.size(); ++i) {
      if (i == 0 || position.letter_of(open[i]) != position.letter_of(open[i - 1])) ++sum;
    }
    const auto tiles = position.tiles();
    for (std::size_t i = 3; i < tiles.size(); ++i) {
      if (tiles[i].letter == tiles[i - 3].letter) ++sum;
    }
    return 6 * sum + open.size();
  }
};

class BeamSearch {
 public:
  BeamSearch(const Rows& rows, const Rules& rules, std::uint64_t budget)
      : start_{{rows, rules}},
        max_width_(max_beam_bytes / (size_of(rows).area() + 4096)),
        budget_(budget) {
    start_.open = start_.position.moves();
  }

  Clearing run() {
    for (std::size_t width = 1;; width = std::min(width * widening, max_width_)) {
      is_exhaustive_ = true;
      std::vector<BeamNode> layer{start_};
      while (!layer.empty() && !layer[0].position.tiles().empty()) layer = next_layer(layer, width);
      if (!layer.empty()) return {Outcome::cleared, layer[0].played, nodes_};
      if (is_exhaustive_) return {Outcome::impossible, {}, nodes_};
      if (nodes_ >= budget_ || width == max_width_) return {Outcome::undecided, {}, nodes_};
    }
  }

 private:
  // The most promising positions, one move later. Of equals, the earlier is kept.
  std::vector<BeamNode> next_layer(const std::vector<BeamNode>& layer, std::size_t width) {
    throw_if_interrupted();
    std::multimap<std::size_t, BeamNode, std::greater<>> best;
    std::unordered_set<GameState::Key> seen;
    for (const BeamNode& node : layer) {
      for (const Move move : node.open) {
        if (nodes_ >= budget_) {
          is_exhaustive_ = false;
          return {};
        }
        BeamNode child{node.position};
        child.position.play(move);
        if (!seen.insert(child.position.key()).second) continue;
        ++nodes_;
        child.open = child.position.moves();
        if (child.open.empty() && !child.position.tiles().empty()) continue;
        (child.played = node.played).push_back(move);
        const std::size_t promise = child.promise();
        best.emplace(promise, std::move(child));
        if (best.size() <= width) continue;
        best.erase(std::prev(best.end()));
        is_exhaustive_ = false;
      }
    }
    std::vector<BeamNode> next;
    next.reserve(best.size());
    for (auto& [promise, node] : best) next.push_back(std::move(node));
    return next;
  }

  BeamNode start_;
  std::size_t max_width_;
  std::uint64_t budget_;
  std::uint64_t nodes_ = 0;
  bool is_exhaustive_ = true;  ///< No position was left out at this width.
};

}  // namespace

Clearing search_with_beam(const Rows& rows, const Rules& rules, std::uint64_t node_budget) {
  fixed_or_falling_tiles.require(rules, "the beam search");
  return BeamSearch(rows, rules, node_budget).run();
}

}  // namespace shisen
