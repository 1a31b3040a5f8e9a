#include "tools/gate/regression/bisect.hpp"

#include <cmath>

#include "crosscheck/referee.hpp"

namespace shisen {
namespace {

// Noise can send a search the wrong way. Its result is then not confirmed, and it is tried again.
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
    // The search uses the set that shows the slowdown best. A commit counts as slow if it has half
    // of that slowdown, or passes the threshold, so that a large step does not hide an earlier one.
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
        referee_failure(wrong.mismatch.board, wrong.set->rules, wrong.mismatch.expected);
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
    const auto is_choice = [&](std::size_t index) {
      return good < index && index < bad && is_usable(index);
    };
    for (std::size_t away = 0; away < bad - good; ++away) {
      if (is_choice(middle + away)) return middle + away;
      if (away <= middle && is_choice(middle - away)) return middle - away;
    }
    return std::nullopt;
  }

  std::pair<std::size_t, std::size_t> narrow(std::span<const BoardSet> set, double dividing_line) {
    const LiveOptions step{.threshold = dividing_line,
                           .seconds = step_share * options_.seconds,
                           .counts_instructions = options_.counts_instructions,
                           .classify = classify_side};
    std::size_t good = 0;
    std::size_t bad = commits_.size() - 1;
    while (const auto middle = pick_between(good, bad)) {
      const bool is_slow =
          compare(0, *middle, set, step).worst().ratio.estimate > 1 + dividing_line;
      if (is_slow) {
        bad = *middle;
      } else {
        good = *middle;
      }
    }
    return {good, bad};
  }

  Comparisons compare(std::size_t before, std::size_t after, std::span<const BoardSet> sets,
                      const LiveOptions& options) {
    const ComparedPair pair{"", built_.at(before).value_or(Submission{}),
                            built_.at(after).value_or(Submission{})};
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

Bisection run_bisect(const BisectRequest& request, const Loader& loader, Progress& progress) {
  const auto& [range, path, choice, options] = request;
  const std::vector<BoardSet> sets = make_sets(choice, loader.rules);
  std::vector<Revision> commits = range.commits();
  commits.insert(commits.begin(), find_revision(commits[0].commit + "^"));
  const Revision good = find_revision(range.from);
  const bool has_forked = commits[0].commit != good.commit;
  if (has_forked) {
    progress.note(fmt::format("{} is on another branch than {}, so the search starts at {}",
                              range.from, range.to, name_commit(commits[0])));
  }
  const auto load = [&](const Revision& commit) {
    return loader.at_revision(commit, request.path);
  };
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

std::string name_commit(const Revision& revision) {
  return revision.short_name() + " " + in_quotes(revision.subject, 100);
}

}  // namespace shisen
