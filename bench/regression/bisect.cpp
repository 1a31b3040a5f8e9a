#include "bench/regression/bisect.hpp"

#include <cmath>

namespace shisen {
namespace {

// One wrong turn ends at a commit that its parent does not confirm, and is unlikely to be repeated.
constexpr int max_searches = 2;
// A step of the search gets this share of a comparison's time, and then goes by its best estimate.
constexpr double step_share = 0.3;

class Bisector {
 public:
  Bisector(std::span<const Revision> commits, const LoadRevision& load,
           std::span<const BoardSet> sets, const LiveOptions& options, Progress& progress)
      : commits_(commits), load_(load), sets_(sets), options_(options), progress_(progress) {}

  Bisection run() && {
    const std::size_t last = commits_.size() - 1;
    for (const std::size_t end : {std::size_t{0}, last}) {
      if (!is_usable(end))
        throw Error(fmt::format("{} is an end of the range, and cannot be timed: {}",
                                commits_[end].short_name(), result_.skipped.back().reason));
    }
    const Comparisons ends = compare(0, last, sets_, options_);
    result_.change = ends.worst().change;
    if (result_.change != Change::slower) {
      if (!ends.verdict().is_pass()) result_.change = Change::too_noisy;
      return std::move(result_);
    }
    // The search uses the set that shows the slowdown best. A commit counts as slow from half way
    // there, or from the threshold if that is less, so that a larger step later hides nothing.
    const std::span set = sets_.subspan(&ends.worst() - ends.rows.data(), 1);
    const double dividing_line =
        std::min(options_.threshold, std::sqrt(ends.worst().ratio.estimate) - 1);
    for (int search = 0; search < max_searches && !result_.culprit; ++search) {
      const auto [good, bad] = narrow(set, dividing_line);
      result_.candidates.assign(commits_.begin() + std::ptrdiff_t(good) + 1,
                                commits_.begin() + std::ptrdiff_t(bad) + 1);
      LiveOptions confirming = options_;
      confirming.threshold = dividing_line;
      if (compare(good, bad, set, confirming).worst().change != Change::slower) continue;
      if (bad != good + 1) break;
      result_.culprit = commits_[bad];
      result_.candidates.clear();
    }
    return std::move(result_);
  }

 private:
  // Builds it, and checks its answers on every set.
  bool is_usable(std::size_t index) {
    const auto [entry, is_new] = built_.try_emplace(index);
    if (!is_new) return entry->second.has_value();
    progress_.show_part(0, "building " + commits_[index].short_name());
    try {
      const Submission submission = load_(commits_[index]);
      try {
        for (const BoardSet& set : sets_) verify(submission, set);
        entry->second = submission;
      } catch (const WrongWhileTimed& wrong) {
        const FailureKind kind = wrong.mismatch.reply.error.value_or(FailureKind::wrong_answer);
        result_.skipped.push_back(
            {commits_[index], fmt::format("it fails on {} ({})", wrong.set->name, name_of(kind))});
      }
    } catch (const Error& error) {
      result_.skipped.push_back({commits_[index], error.what()});
    }
    return entry->second.has_value();
  }

  // The usable commit nearest to the middle, between two others.
  std::optional<std::size_t> pick_between(std::size_t good, std::size_t bad) {
    const std::size_t middle = (good + bad) / 2;
    for (std::size_t away = 0; away < bad - good; ++away) {
      if (middle + away < bad && middle + away > good && is_usable(middle + away))
        return middle + away;
      if (middle > good + away && is_usable(middle - away)) return middle - away;
    }
    return std::nullopt;
  }

  std::pair<std::size_t, std::size_t> narrow(std::span<const BoardSet> set, double dividing_line) {
    const LiveOptions step{.threshold = dividing_line,
                           .seconds = step_share * options_.seconds,
                           .counts_instructions = options_.counts_instructions,
                           .judge = judge_side_of};
    std::size_t good = 0;
    std::size_t bad = commits_.size() - 1;
    while (const auto middle = pick_between(good, bad)) {
      const bool is_slow =
          compare(0, *middle, set, step).worst().ratio.estimate > 1 + dividing_line;
      (is_slow ? bad : good) = *middle;
    }
    return {good, bad};
  }

  Comparisons compare(std::size_t before, std::size_t after, std::span<const BoardSet> sets,
                      const LiveOptions& options) {
    const ComparedPair pair{"", built_.at(before).value_or(Submission{}),
                            built_.at(after).value_or(Submission{})};
    Comparisons compared = compare_live({&pair, 1}, sets, options, progress_);
    if (!compared.failures.empty()) {
      const Failure& failure = compared.failures[0];
      throw Error(fmt::format("{} was right at first, and then failed while it was timed: {}",
                              failure.solution, failure.message));
    }
    result_.steps.push_back({commits_[before], commits_[after], compared.worst()});
    return compared;
  }

  std::span<const Revision> commits_;
  const LoadRevision& load_;
  std::span<const BoardSet> sets_;
  const LiveOptions& options_;
  Progress& progress_;
  std::map<std::size_t, std::optional<Submission>> built_;
  Bisection result_;
};

}  // namespace

Bisection bisect(std::span<const Revision> commits, const LoadRevision& load,
                 std::span<const BoardSet> sets, const LiveOptions& options, Progress& progress) {
  return Bisector(commits, load, sets, options, progress).run();
}

}  // namespace shisen
