#include "tools/study/census.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include "base/interrupt.hpp"
#include "bruteforce/census.hpp"

namespace shisen {
namespace {

// It may pass 2^64.
std::string with_rankings(std::uint64_t layouts, int pairs) {
  boost::multiprecision::cpp_int boards = layouts;
  for (int factor = 2; factor <= pairs; ++factor) boards *= factor;
  return boards.str();
}

Json row_of(Size size, const LayoutCount& count) {
  return {{"rows", size.rows},
          {"cols", size.cols},
          {"pairs", count.pairs},
          {"layouts", std::to_string(count.layouts)},
          {"solvable_layouts", std::to_string(count.solvable)},
          {"boards", with_rankings(count.layouts, count.pairs)},
          {"solvable", with_rankings(count.solvable, count.pairs)},
          {"share", double(count.solvable) / double(count.layouts)}};
}

}  // namespace

StudyTable run_census(std::span<const Size> sizes, const Rules& rules, int jobs,
                      Progress& progress) {
  for (const Size size : sizes) require_census(size, rules);
  if (std::ranges::all_of(sizes, [](Size size) { return size.area() < 2; })) {
    throw Error("a 1x1 board has no room for a pair");
  }
  StudyTable table;
  try {
    for (const Size size : sizes) {
      for (const LayoutCount& count : take_census(size, rules, jobs, progress)) {
        table.rows.push_back(row_of(size, count));
      }
    }
    table.evidence.complete = true;
  } catch (const Interrupted&) {
    if (table.rows.empty()) throw;
    table.evidence.interrupted = true;
  }
  table.evidence.examined = table.rows.size();
  return table;
}

}  // namespace shisen
