#include "bruteforce/pair_search.hpp"

#include <bit>

#include "base/interrupt.hpp"

namespace shisen {

void PairSearch::run(PairRoutes& pairs, std::uint64_t budget, Answer& answer) {
  pairs_ = &pairs;
  budget_ = budget;
  abandoned_ = 0;
  path_checks_ = 0;
  first_dead_end_ = 0;
  forget_dead_states(pairs.count());

  first_pair_key_ = Key{1} << (pairs.count() - 1);
  answer.outcome = clear(pairs.all(), pairs.all(), order_.data());
  answer.order.clear();
  if (answer.is_cleared()) answer.order.append(order_.data(), pairs.count());
}

Outcome PairSearch::clear(PairSet standing, Key key, char* order) {
  for (PairSet untried = standing; untried != 0; untried &= untried - 1) {
    const unsigned pair = std::countr_zero(untried);
    const Key after = key ^ first_pair_key_ >> pair;
    if (first_dead_end_ != 0 && is_dead(after)) continue;
    ++path_checks_;
    if (!pairs_->connects(pair, standing)) continue;

    *order = pairs_->letter(pair);
    if (after == 0) return Outcome::cleared;
    const Outcome outcome = clear(standing ^ (untried & -untried), after, order + 1);
    if (outcome != Outcome::impossible) return outcome;
  }
  return abandon(standing, key);
}

inline Outcome PairSearch::abandon(PairSet standing, Key key) {
  if (first_dead_end_ == 0) first_dead_end_ = standing;
  if (standing == pairs_->all()) return Outcome::impossible;
  if (abandoned_ == budget_) return Outcome::undecided;
  poll_interrupt(++abandoned_);
  if (key >= table_bits) {
    dead_past_table_.insert(key);
  } else {
    std::uint64_t& word = dead_[key / 64];
    if (word == 0) dirty_words_.push_back(key / 64);
    word |= std::uint64_t{1} << (key % 64);
  }
  return Outcome::impossible;
}

inline bool PairSearch::is_dead(Key key) const {
  if (key >= table_bits) [[unlikely]] {
    return dead_past_table_.contains(key);
  }
  return (dead_[key / 64] >> (key % 64) & 1) != 0;
}

inline void PairSearch::forget_dead_states(int pairs) {
  for (const std::uint32_t word : dirty_words_) dead_[word] = 0;
  dirty_words_.clear();
  if (!dead_past_table_.empty()) dead_past_table_ = {};
  const std::size_t words = std::min(Key{1} << pairs, table_bits) / 64 + 1;
  if (dead_.size() < words) dead_ = std::vector<std::uint64_t>(words);
}

}  // namespace shisen
