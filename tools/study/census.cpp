#include "tools/study/census.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>

#include "base/interrupt.hpp"

namespace shisen {
namespace {

// The boards that so many layouts stand for, in decimal, since that may pass 2^64.
std::string boards_of_layouts(std::uint64_t layouts, int pairs) {
  boost::multiprecision::cpp_int boards = layouts;
  for (int factor = 2; factor <= pairs; ++factor) boards *= factor;
  return boards.str();
}

}  // namespace

Json json_of(const CensusRow& row) {
  const auto [pairs, layouts, solvable] = row.count;
  return {{"rows", row.size.rows},
          {"cols", row.size.cols},
          {"pairs", pairs},
          {"layouts", in_digits(layouts)},
          {"solvable_layouts", in_digits(solvable)},
          {"boards", boards_of_layouts(layouts, pairs)},
          {"solvable", boards_of_layouts(solvable, pairs)},
          {"share", row.solvable_share()}};
}

CensusResult run_census(std::span<const Size> sizes, const Rules& rules, int jobs,
                        Progress& progress) {
  for (const Size size : sizes) require_census(size, rules);
  if (std::ranges::all_of(sizes, [](Size size) { return size.area() < 2; })) {
    throw Error("a 1x1 board has no room for a pair");
  }
  CensusResult census;
  try {
    for (const Size size : sizes) {
      for (const LayoutCount& count : take_census(size, rules, jobs, progress)) {
        census.rows.push_back({size, count});
      }
    }
    census.evidence.complete = true;
  } catch (const Interrupted&) {
    if (census.rows.empty()) throw;
    census.evidence.interrupted = true;
  }
  census.evidence.examined = census.rows.size();
  return census;
}

}  // namespace shisen
