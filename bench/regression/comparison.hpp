#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bench/statistics.hpp"

namespace shisen {

/// The chance that any interval of one comparison misses the truth.
inline constexpr double comparison_alpha = 0.05;

enum class Change : std::uint8_t { slower, faster, same, too_noisy };

constexpr std::string_view name_of(Change change) {
  constexpr std::array names{"slower", "faster", "same", "too-noisy"};
  return names[static_cast<std::size_t>(change)];
}

/// `ratio` is new over old, and `threshold` a share such as 0.05. A change must be both significant
/// and beyond the threshold. "Same" means that a slowdown beyond the threshold is ruled out.
constexpr Change judge_change(const Interval& ratio, double threshold) {
  if (ratio.low > 1 && ratio.estimate > 1 + threshold) return Change::slower;
  if (ratio.high < 1 && ratio.estimate < 1 / (1 + threshold)) return Change::faster;
  return ratio.high <= 1 + threshold ? Change::same : Change::too_noisy;
}

/// One benchmark, before and after. The samples are seconds a board, or instructions.
struct Comparison {
  std::string name;
  std::vector<double> old_samples;
  std::vector<double> new_samples;
  Interval ratio;
  Change change = Change::too_noisy;
};

struct Comparisons {
  std::vector<Comparison> rows;
  std::vector<std::string> notes;  ///< What a reader should know before trusting the rows.
};

inline void note_difference(Comparisons& comparisons, const std::string& what,
                            const std::string& before, const std::string& after) {
  if (before != after) {
    comparisons.notes.push_back("different " + what + ": OLD is " + before + "; NEW is " + after);
  }
}

}  // namespace shisen
