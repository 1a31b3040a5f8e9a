#include "generators/stream.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace shisen {
namespace {

// The bound that turns options that cannot be met into an error instead of a hang.
constexpr int max_attempts = 2000;
// After this many failures, the mix turns to another family, and any other drops features.
constexpr int attempts_per_family = 8;

const Family& draw_family(Random& random) {
  int total = 0;
  for (const Family& family : families()) total += family.weight_in_mix;
  int ticket = random.below(total);
  const Family* family = families().data();
  while (ticket >= family->weight_in_mix) ticket -= family++->weight_in_mix;
  return *family;
}

}  // namespace

BoardStream::BoardStream(StreamSpec spec, Predicate outcome_of)
    : spec_(std::move(spec)),
      family_(&find_family(spec_.family)),
      outcome_of_(std::move(outcome_of)) {
  check_options(spec_.options, spec_.rules);
  at(0);
}

std::optional<Board> BoardStream::try_once(const Family& family, bool swarm, Random& random) const {
  BoardOptions options = spec_.options;
  if (family.bias != nullptr) family.bias(options, spec_.rules, random);
  std::optional<Plan> plan = draw_plan(options, spec_.rules, random);
  if (!plan) return std::nullopt;
  if (swarm) plan->features = {!random.one_in(3), !random.one_in(4), !random.one_in(3)};
  return family.build({*plan, random, outcome_of_});
}

Generated BoardStream::at(std::uint64_t index) const {
  Random random(scramble(spec_.seed) ^ hash_text(family_->name), index);
  const bool is_mix = family_->build == nullptr;
  const Family* family = family_;
  for (int attempt = 0; attempt < max_attempts; ++attempt) {
    if (is_mix && attempt % attempts_per_family == 0) family = &draw_family(random);
    if (auto board = try_once(*family, is_mix || attempt >= attempts_per_family, random)) {
      return {std::move(*board), family};
    }
  }
  throw std::invalid_argument(fmt::format(
      "the family {} cannot meet these options: {} attempts at board {} failed; it needs {}",
      family_->name, with_commas(max_attempts), index, family_->needs));
}

}  // namespace shisen
