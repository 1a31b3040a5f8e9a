#include "crosscheck/tally.hpp"

#include <algorithm>

namespace shisen {

std::size_t size_class_of(Size size) {
  std::size_t index = 0;
  while (size_classes[index] < std::max(size.rows, size.cols)) ++index;
  return index;
}

std::string size_class_name(std::size_t index) {
  const int min = index == 0 ? 1 : size_classes[index - 1] + 1;
  const int max = size_classes[index];
  return min == max ? std::to_string(max) : std::to_string(min) + "-" + std::to_string(max);
}

void Tally::count(const Batch& batch, std::span<const OracleResult> results) {
  OriginCount* origin = nullptr;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const OracleResult& decided = results[i];
    const std::uint64_t cleared = decided.answer.is_cleared() ? 1 : 0;
    solvable += cleared;
    if (decided.is_refereed) ++refereed;
    if (decided.method == Method::search) {
      ++by_search;
      if (decided.pairs > Oracle::always_searched) searched_out += 1 - cleared;
    } else {
      ++(decided.method == Method::proof ? by_proof : undecided);
    }
    ++by_size[size_class_of(batch.boards[i].size())];

    if (origin == nullptr || batch.origins[i].data() != batch.origins[i - 1].data()) {
      origin = &by_origin[std::string(batch.origins[i])];
    }
    ++origin->boards;
    origin->solvable += cleared;
  }
  boards += results.size();
}

Tally& Tally::operator+=(const Tally& other) {
  boards += other.boards;
  solvable += other.solvable;
  by_search += other.by_search;
  by_proof += other.by_proof;
  undecided += other.undecided;
  searched_out += other.searched_out;
  refereed += other.refereed;
  for (std::size_t i = 0; i < by_size.size(); ++i) by_size[i] += other.by_size[i];
  for (const auto& [name, theirs] : other.by_origin) {
    OriginCount& ours = by_origin[name];
    ours.boards += theirs.boards;
    ours.solvable += theirs.solvable;
  }
  return *this;
}

}  // namespace shisen
