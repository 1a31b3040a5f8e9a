// Compares two result files, by the model of tools/gate/noise.hpp.

#include <algorithm>
#include <cmath>

#include "tools/gate/regression/result_file.hpp"
#include "tools/support/json.hpp"

namespace shisen {
namespace {

constexpr std::size_t min_samples = 5;
// Without a yardstick, the machine's speed is taken to have changed by at most this factor.
constexpr double unknown_machine_change = 2;
// A smaller change of the yardstick gets no note.
constexpr double notable_yardstick_change = 0.02;

void require_comparable(const Results& old_results, const Results& new_results) {
  if (!new_results.errors.empty()) {
    const auto& [name, message] = *new_results.errors.begin();
    throw BadRecord(fmt::format("{} errored in NEW: {}", name, message));
  }
  for (const auto& [name, message] : old_results.errors) {
    if (!new_results.benchmarks.contains(name)) throw BadRecord(name + " has vanished from NEW");
  }
  for (const auto& [what, value] : old_results.conditions) {
    const auto now = new_results.conditions.find(what);
    if (now == new_results.conditions.end() || now->second == value) continue;
    throw BadRecord(fmt::format("{} changed: {} in OLD, {} in NEW", what, value, now->second));
  }
  if (old_results.benchmarks.empty() && old_results.errors.empty())
    throw BadRecord("OLD holds no benchmark");
  for (const auto& [name, before] : old_results.benchmarks) {
    const auto after = new_results.benchmarks.find(name);
    if (after == new_results.benchmarks.end()) {
      if (old_results.maybe_unnamed.contains(name)) continue;
      throw BadRecord(name + " has vanished from NEW");
    }
    const std::size_t count = std::min(before.samples.size(), after->second.samples.size());
    if (count >= min_samples) continue;
    throw BadRecord(fmt::format("too few samples: {} has {}, and the test needs {} a side", name,
                                count, min_samples),
                    Topic::samples);
  }
}

// The interval is widened by the machine's change, and a verdict must hold at both of its ends.
Comparison compare_times(Comparison row, double machine_change, double alpha, double threshold) {
  row.ratio = unpaired_ratio(row.old_samples, row.new_samples, alpha);
  const auto times = [ratio = row.ratio](double factor) {
    return Interval{ratio.estimate * factor, ratio.low * factor, ratio.high * factor};
  };
  const Interval at_best = times(std::min(machine_change, 1 / machine_change));
  const Interval at_worst = times(std::max(machine_change, 1 / machine_change));
  row.ratio.low = at_best.low;
  row.ratio.high = at_worst.high;
  row.change = classify_change(at_worst, threshold);
  if (row.change == Change::slower && classify_change(at_best, threshold) != Change::slower) {
    row.change = Change::too_noisy;
  }
  return row;
}

void compare_by_yardstick(Comparisons& result, const std::string& name, const Timings& before,
                          const Timings& after, double alpha) {
  const double old_yardstick = geometric_mean(before.yardstick);
  const double machine_change = geometric_mean(after.yardstick) / old_yardstick;
  result.rows.push_back(
      compare_times({name, before.scaled_to(old_yardstick), after.scaled_to(old_yardstick)},
                    machine_change, alpha, result.threshold));
  if (std::abs(machine_change - 1) <= notable_yardstick_change) return;
  result.add_note(fmt::format(
      "{}: the yardstick's time changed by {:+.0f}% between the files, so NEW's times are scaled, "
      "and the interval is wider by as much; a live comparison does not have this problem",
      name, 100 * (machine_change - 1)));
}

void compare_benchmark(Comparisons& result, const std::string& name, const Results& old_results,
                       const Results& new_results) {
  const Timings& before = old_results.benchmarks.at(name);
  const Timings& after = new_results.benchmarks.at(name);
  const double alpha = comparison_alpha / double(old_results.benchmarks.size());
  // Another processor may suit the yardstick and the solution differently.
  const bool is_same_yardstick =
      old_results.environment.machine() == new_results.environment.machine() &&
      old_results.yardstick_id == new_results.yardstick_id;
  if (is_same_yardstick && before.has_yardstick() && after.has_yardstick()) {
    return compare_by_yardstick(result, name, before.without_busy_samples(),
                                after.without_busy_samples(), alpha);
  }
  result.rows.push_back(compare_times({name, before.samples, after.samples}, unknown_machine_change,
                                      alpha, result.threshold));
  result.add_note(
      "the files have no yardstick in common, so the machine may have been twice as fast or as "
      "slow; record both again, or compare live");
}

}  // namespace

Comparisons compare_results(const Results& old_results, const Results& new_results,
                            double threshold) {
  require_comparable(old_results, new_results);
  Comparisons result{threshold};
  result.note_difference("machines", old_results.environment.machine(),
                         new_results.environment.machine());
  result.note_difference("builds", old_results.environment.build(),
                         new_results.environment.build());
  const auto rules = old_results.conditions.find("the rules");
  if (rules != old_results.conditions.end() && rules->second != describe(judge_rules)) {
    result.add_note("the rules are " + rules->second);
    result.has_rules_in_note = true;
  }
  for (const auto& [name, timings] : new_results.benchmarks) {
    if (const auto error = old_results.errors.find(name); error != old_results.errors.end()) {
      result.add_note(
          fmt::format("{} is right in NEW, but has no time in OLD: {}", name, error->second));
      ++result.without_baseline;
    } else if (old_results.benchmarks.contains(name)) {
      compare_benchmark(result, name, old_results, new_results);
    } else {
      result.add_note(name + " is new, and was not compared");
    }
  }
  for (const std::string& name : old_results.maybe_unnamed) {
    if (std::ranges::count(result.rows, name, &Comparison::name) > 0) continue;
    result.add_note(name + " was not compared, since OLD has it whether it was named or not");
  }
  if (old_results.method != new_results.method) {
    result.mixes_methods = true;
    for (Comparison& row : result.rows) row.change = Change::too_noisy;
    result.add_note(fmt::format("different methods: OLD is {}; NEW is {}", old_results.method,
                                new_results.method));
  }
  return result;
}

}  // namespace shisen
