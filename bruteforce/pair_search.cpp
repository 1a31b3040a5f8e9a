#include "bruteforce/pair_search.hpp"

#include <bit>

#include "base/interrupt.hpp"

namespace shisen {

Answer PairSearch::run(Field& field, Memory memory, std::uint64_t budget) {
  const std::span<const Tile> tiles = field.tiles();
  const std::size_t pairs = tiles.size() / 2;
  for (std::size_t pair = 0; pair < pairs; ++pair) {
    moves_[pair] = {tiles[2 * pair].cell, tiles[2 * pair + 1].cell};
    letters_[pair] = tiles[2 * pair].letter;
  }
  field_ = &field;
  remembers_ = memory == Memory::dead_states;
  budget_ = budget;
  path_checks_ = 0;
  first_dead_end_ = 0;
  forget_dead_states(static_cast<int>(pairs));

  const Outcome outcome = clear((PairSet{1} << pairs) - 1, 0);
  return outcome == Outcome::cleared ? Answer::cleared({order_.data(), pairs}) : Answer{outcome};
}

Outcome PairSearch::clear(PairSet standing, int depth) {
  if (standing == 0) return Outcome::cleared;
  for (PairSet untried = standing; untried != 0; untried &= untried - 1) {
    const int pair = std::countr_zero(untried);
    const PairSet after = standing & ~(PairSet{1} << pair);
    if (is_dead(after)) continue;
    poll_interrupt(++path_checks_);
    if (!field_->connects(moves_[pair])) continue;

    order_[depth] = letters_[pair];
    field_->lift(moves_[pair]);
    const Outcome outcome = clear(after, depth + 1);
    field_->put(moves_[pair], letters_[pair]);
    if (outcome != Outcome::impossible) return outcome;
  }
  if (first_dead_end_ == 0) first_dead_end_ = standing;
  if (depth == 0) return Outcome::impossible;
  if (budget_-- == 0) return Outcome::undecided;
  if (remembers_) mark_dead(standing);
  return Outcome::impossible;
}

std::string PairSearch::first_dead_end() const {
  std::string letters;
  for (PairSet rest = first_dead_end_; rest != 0; rest &= rest - 1) {
    letters += letters_[std::countr_zero(rest)];
  }
  return letters;
}

bool PairSearch::is_dead(PairSet standing) const {
  return (dead_[standing / 64] >> (standing % 64) & 1) != 0;
}

void PairSearch::mark_dead(PairSet standing) {
  std::uint64_t& word = dead_[standing / 64];
  if (word == 0) dirty_words_.push_back(standing / 64);
  word |= std::uint64_t{1} << (standing % 64);
}

void PairSearch::forget_dead_states(int pairs) {
  for (const std::uint32_t word : dirty_words_) dead_[word] = 0;
  dirty_words_.clear();
  const std::size_t words = (std::size_t{1} << pairs) / 64 + 1;
  if (dead_.size() < words) dead_ = std::vector<std::uint64_t>(words);
}

}  // namespace shisen
