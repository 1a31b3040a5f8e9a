#include "tools/gate/regression/bisect.hpp"

#include <cmath>

#include "crosscheck/referee.hpp"

namespace shisen {
namespace {

// Noise can send a search the wrong way. Its result is then not confirmed, and it is tried again.
constexpr int max_searches = 2;
// A step of the search gets this share of a comparison's time, and then goes by its best estimate.
constexpr double step_share = 0.3;

// A step of the search only needs to know on which side of the threshold the ratio is.
constexpr Change classify_side(const Interval& ratio, double threshold) {
  if (ratio.low > 1 + threshold) return Change::slower;
  return ratio.high <= 1 + threshold ? Change::same : Change::too_noisy;
}

// A commit that is wrong on a set is skipped, like one that does not build.
Submission verified(Submission submission, std::span<const BoardSet> sets) {
  try {
    for (const BoardSet& set : sets) verify(submission, set);
  } catch (const WrongWhileTimed& wrong) {
    referee_failure(wrong.mismatch.board, wrong.set->rules, wrong.mismatch.expected);
    const FailureKind kind = wrong.mismatch.reply.error.value_or(FailureKind::wrong_answer);
    throw Error(fmt::format("it fails on {} ({})", wrong.set->name, name_of(kind)));
  }
  return submission;
}

class Bisector {
 public:
  Bisector(std::span<const Revision> commits, const LoadRevision& load,
           std::span<const BoardSet> sets, const LiveOptions& options, Progress& progress)
      : commits_(commits),
        builds_(
            commits, [&load, sets](const Revision& commit) { return verified(load(commit), sets); },
            progress),
        sets_(sets),
        options_(options),
        progress_(progress) {}

  Bisection run() && {
    const std::size_t last = commits_.size() - 1;
    for (const std::size_t end : {std::size_t{0}, last}) {
      if (!builds_.is_usable(end))
        throw Error(fmt::format("{} is an end of the range, and cannot be timed: {}",
                                commits_[end].short_name(), builds_.skipped().back().reason));
    }
    if (builds_.at(last).has_source()) result_.toolchain = toolchain_of(builds_.at(last));
    const Comparisons ends = compare(0, last, sets_, options_);
    if (ends.worst().change == Change::slower) {
      result_.change = Change::slower;
      search(sets_.subspan(&ends.worst() - ends.rows.data(), 1), ends.worst().ratio.estimate);
    } else if (ends.verdict().is_pass()) {
      result_.change = ends.worst().change;
    }
    result_.skipped = builds_.skipped();
    return std::move(result_);
  }

 private:
  // `set` is the one that shows the slowdown best. A commit counts as slow if it has half of that
  // slowdown, or passes the threshold, so that a large step does not hide an earlier one.
  void search(std::span<const BoardSet> set, double slowdown) {
    LiveOptions options = options_;
    options.threshold = std::min(options_.threshold, std::sqrt(slowdown) - 1);
    for (int attempt = 0; attempt < max_searches; ++attempt) {
      const auto [good, bad] = narrow(set, options);
      const std::span candidates = commits_.subspan(good + 1, bad - good);
      const bool is_confirmed = compare(good, bad, set, options).worst().change == Change::slower;
      result_.candidates.assign(candidates.begin(), candidates.end());
      if (!is_confirmed) continue;
      if (candidates.size() > 1) return;
      result_.culprit = candidates[0];
      result_.candidates.clear();
      return;
    }
  }

  Narrowed narrow(std::span<const BoardSet> set, LiveOptions step) {
    step.seconds *= step_share;
    step.classify = classify_side;
    const auto is_slow = [&](std::size_t index) {
      return compare(0, index, set, step).worst().ratio.estimate > 1 + step.threshold;
    };
    return halve({0, commits_.size() - 1}, builds_, is_slow);
  }

  Comparisons compare(std::size_t before, std::size_t after, std::span<const BoardSet> sets,
                      const LiveOptions& options) {
    const ComparedPair pair{"", builds_.at(before), builds_.at(after)};
    Comparisons compared = compare_live({&pair, 1}, sets, options, progress_);
    if (compared.rows.empty()) {
      const Failure& failure =
          compared.old_failure ? *compared.old_failure : compared.failures.at(0);
      throw Error(fmt::format("{} was right at first, and then failed while it was timed: {}",
                              failure.solution, failure.message));
    }
    result_.steps.push_back({commits_[before], commits_[after], compared.worst()});
    return compared;
  }

  std::span<const Revision> commits_;
  CommitBuilds builds_;
  std::span<const BoardSet> sets_;
  const LiveOptions& options_;
  Progress& progress_;
  Bisection result_;
};

}  // namespace

Bisection bisect(std::span<const Revision> commits, const LoadRevision& load,
                 std::span<const BoardSet> sets, const LiveOptions& options, Progress& progress) {
  return Bisector(commits, load, sets, options, progress).run();
}

Bisection run_bisect(const RevisionRange& range, const LoadRevision& load,
                     std::span<const BoardSet> sets, const LiveOptions& options,
                     Progress& progress) {
  const std::vector<Revision> commits = commits_to_search(range, progress);
  const Revision good = find_revision(range.from);
  const bool has_forked = commits[0].commit != good.commit;
  Bisection result = bisect(commits, load, sets, options, progress);
  if (has_forked && result.verdict().is_pass()) {
    // The bad commit may still be slower than the good one, if the good one's branch got faster.
    result = bisect(std::array{good, commits.back()}, load, sets, options, progress);
    result.is_across_fork = result.change == Change::slower;
    result.culprit.reset();
    result.candidates.clear();
  }
  return result;
}

}  // namespace shisen
