// What `compare` finds: slower, faster, the same or too noisy to say.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "crosscheck/verdict.hpp"
#include "tools/diagnosis/failure.hpp"
#include "tools/support/statistics.hpp"

namespace shisen {

/// The chance that any interval of one comparison misses the truth.
inline constexpr double comparison_alpha = 0.05;

/// The least change that matters, as a share.
inline constexpr double default_threshold = 0.05;

/// Those after `too_noisy` say why a benchmark of a Google Benchmark program has no ratio.
enum class Change : std::uint8_t {
  slower,
  faster,
  same,
  too_noisy,
  error,
  missing,
  old_error,
  added
};

constexpr std::string_view name_of(Change change) {
  constexpr std::array names{"slower", "faster",  "same",      "too-noisy",
                             "error",  "missing", "old-error", "added"};
  return names[static_cast<std::size_t>(change)];
}

/// `ratio` is new over old, and `threshold` a share such as 0.05. A change must be significant,
/// and its estimate beyond the threshold. "Same" means that a slowdown beyond the threshold is
/// ruled out.
constexpr Change classify_change(const Interval& ratio, double threshold) {
  if (ratio.low > 1 && ratio.estimate > 1 + threshold) return Change::slower;
  if (ratio.high < 1 && ratio.estimate < 1 / (1 + threshold)) return Change::faster;
  return ratio.high <= 1 + threshold ? Change::same : Change::too_noisy;
}

/// One benchmark, before and after. The ratio is that of the samples' geometric means.
/// The samples are seconds per board, or instructions.
struct Comparison {
  std::string name;
  std::vector<double> old_samples;
  std::vector<double> new_samples;
  Interval ratio;
  Change change = Change::too_noisy;
  std::string reason;  ///< Why it has no ratio, in words that follow the name.

  bool has_ratio() const { return reason.empty(); }
  bool is_undecided() const { return change == Change::too_noisy; }
};

struct Comparisons {
  double threshold = 0;
  bool counts_instructions = false;
  bool mixes_methods = false;  ///< The sides were timed in different ways, so no row has a verdict.
  bool is_of_programs = false;     ///< Of Google Benchmark, whose times are per iteration.
  bool has_rules_in_note = false;  ///< Result files of other rules have those only in words.
  std::vector<Comparison> rows;
  std::vector<Failure> failures;  ///< A wrong solution is not timed, and there are no rows.
  /// If OLD is wrong, it is no baseline. That does not count against NEW.
  std::optional<Failure> old_failure;
  std::size_t without_baseline = 0;  ///< Benchmarks on which NEW is right, and OLD has no time.
  Strings notes;                     ///< What a reader should know before trusting the rows.

  /// The row that slowed down most. There must be one.
  const Comparison& worst() const {
    return *std::ranges::max_element(rows, {}, [](const Comparison& row) {
      return std::pair(row.change == Change::slower, row.ratio.estimate);
    });
  }
  std::size_t count(Change change) const {
    return std::ranges::count(rows, change, &Comparison::change);
  }
  Verdict verdict() const {
    return Verdict({.examined = rows.size() + without_baseline,
                    .failed = failures.size() + count(Change::slower) + count(Change::error) +
                              count(Change::missing),
                    .undecided = count(Change::too_noisy) + count(Change::old_error),
                    .complete = true});
  }
  void add_note(const std::string& note) {
    if (std::ranges::count(notes, note) == 0) notes.push_back(note);
  }
  void note_difference(std::string_view what, std::string_view before, std::string_view after) {
    if (before == after) return;
    notes.push_back(fmt::format("different {}: OLD is {}; NEW is {}", what, before, after));
  }
};

}  // namespace shisen
