#include "generators/stream.hpp"

#include <random>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace shisen {
namespace {

// The bound that turns options that cannot be met into an error instead of a hang.
constexpr int max_attempts = 2000;
// After this many failures, the mix turns to another family, and any other drops features.
constexpr int attempts_per_family = 8;

}  // namespace

BoardStream::BoardStream(StreamSpec spec, OutcomeFunction outcome_of, std::span<const Family> among)
    : spec_(std::move(spec)),
      family_(&find_family(spec_.family, among)),
      outcome_of_(std::move(outcome_of)) {
  family_->rules.require(spec_.rules, family_->id());
  for (const auto& [name, weight] : family_->parts) {
    parts_.insert(parts_.end(), weight, &find_family(name, among));
    parts_.back()->rules.require(spec_.rules, name);
  }
  check_options(spec_.options, spec_.rules);
  at(0);
}

bool BoardStream::try_once(const Family& family, bool swarm, Random& random, Board& board) const {
  BoardOptions options = spec_.options;
  if (family.bias != nullptr) family.bias(options, spec_.rules, random);
  std::optional<BoardPlan> plan = draw_plan(options, spec_.rules, family.version, random);
  if (!plan) return false;
  if (swarm) {
    plan->features = {
        .far = !random.one_in(3), .bent = !random.one_in(4), .tangled = !random.one_in(3)};
  }
  return family.build({*plan, random, outcome_of_, board});
}

Board BoardStream::at(std::uint64_t index) const {
  Board board;
  load(index, board);
  return board;
}

const Family& BoardStream::load(std::uint64_t index, Board& board) const {
  Random random(scramble(spec_.seed) ^ hash_text(family_->name), index);
  const bool is_mix = !parts_.empty();
  const Family* family = family_;
  for (int attempt = 0; attempt < max_attempts; ++attempt) {
    if (is_mix && attempt % attempts_per_family == 0) {
      family = parts_[random.below(std::ssize(parts_))];
    }
    if (try_once(*family, is_mix || attempt >= attempts_per_family, random, board)) return *family;
  }
  throw Error(fmt::format(
      "the family {} cannot meet these options: {} attempts at board {} failed; it needs {}",
      family_->name, with_commas(max_attempts), index, family_->needs));
}

std::uint64_t draw_seed() { return std::random_device()(); }

}  // namespace shisen
