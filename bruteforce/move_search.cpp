#include "bruteforce/move_search.hpp"

#include <unordered_map>

#include "base/interrupt.hpp"
#include "bruteforce/positions.hpp"

namespace shisen {
namespace {

class MoveSearch {
 public:
  MoveSearch(Field& field, std::uint64_t budget) : positions_(field), budget_(budget) {}

  Solved run() {
    const Ending& best = best_ending({}, positions_.tile_count());
    if (is_spent()) return {Answer::undecided(), path_checks_};
    return {best ? Answer::cleared(*best) : Answer::impossible(), path_checks_};
  }

 private:
  /// The least order that clears a position, if any does.
  using Ending = std::optional<std::string>;

  bool is_spent() const { return known_.size() > budget_; }

  const Ending& best_ending(const TilesGone& gone, std::size_t standing) {
    const auto [entry, is_new] = known_.try_emplace(gone);
    Ending& best = entry->second;
    if (!is_new) return best;
    if (standing == 0) best = "";
    for (const Candidate& candidate : positions_.candidates()) {
      if (is_spent() || (best && (best->empty() || candidate.letter > best->front()))) break;
      if (candidate.stands_in(gone)) poll_interrupt(++path_checks_);
      positions_.try_move(gone, candidate, [&](const TilesGone& after) {
        const Ending& rest = best_ending(after, standing - 2);
        if (rest && (!best || best->compare(1, std::string::npos, *rest) > 0)) {
          best = candidate.letter + *rest;
        }
      });
    }
    return best;
  }

  Positions positions_;
  std::uint64_t budget_;
  std::uint64_t path_checks_ = 0;
  std::unordered_map<TilesGone, Ending> known_;
};

}  // namespace

Solved search_moves(Field& field, std::uint64_t budget) { return MoveSearch(field, budget).run(); }

}  // namespace shisen
