#include "crosscheck/tally.hpp"

#include <algorithm>

namespace shisen {

std::string size_class_name(std::size_t index) {
  const int least = index == 0 ? 1 : size_classes[index - 1] + 1;
  const int most = size_classes[index];
  return least == most ? std::to_string(most) : std::to_string(least) + "-" + std::to_string(most);
}

OriginCount& Tally::origin_named(std::string_view name) {
  const auto known = std::ranges::find(by_origin, name, &OriginCount::name);
  if (known != by_origin.end()) return *known;
  const auto place =
      std::ranges::find_if(by_origin, [&](auto& other) { return other.name > name; });
  return *by_origin.insert(place, {std::string(name)});
}

void Tally::count(Size size, std::string_view origin, const Ruling& ruling) {
  const std::uint64_t cleared = ruling.answer.is_cleared() ? 1 : 0;
  ++boards;
  solvable += cleared;
  by_search += ruling.method == Method::search ? 1 : 0;
  by_proof += ruling.method == Method::proof ? 1 : 0;
  undecided += ruling.method == Method::none ? 1 : 0;
  if (ruling.pairs > Oracle::always_searched && ruling.method == Method::search) {
    searched_out += 1 - cleared;
  }
  ++by_size[std::ranges::lower_bound(size_classes, std::max(size.rows, size.cols)) -
            size_classes.begin()];
  OriginCount& from = origin_named(origin);
  ++from.boards;
  from.solvable += cleared;
}

Tally& Tally::operator+=(const Tally& other) {
  boards += other.boards;
  solvable += other.solvable;
  by_search += other.by_search;
  by_proof += other.by_proof;
  undecided += other.undecided;
  searched_out += other.searched_out;
  for (std::size_t i = 0; i < by_size.size(); ++i) by_size[i] += other.by_size[i];
  for (const OriginCount& theirs : other.by_origin) {
    OriginCount& ours = origin_named(theirs.name);
    ours.boards += theirs.boards;
    ours.solvable += theirs.solvable;
  }
  return *this;
}

}  // namespace shisen
