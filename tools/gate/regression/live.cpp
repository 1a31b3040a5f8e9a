// A shared machine changes speed by a third from one second to the next, and from one core to
// another. So the two processes of a round take short turns on one core, and the sample is the
// ratio of their times. A process's speed also depends on its memory layout, so many short rounds
// say more than a few long ones.

#include "tools/gate/regression/live.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "tools/gate/profile/callgrind.hpp"

namespace shisen {
namespace {

// A sequential test: the samples are analysed only after these numbers of rounds, since each
// interim analysis spends a share of alpha.
constexpr std::array analysis_rounds{8, 14, 24, 40, 70, 120, 200, 350, 600, 1000};
constexpr double max_pass_seconds = 0.05;

// One pair on one set.
struct Contest {
  const ComparedPair* pair = nullptr;
  const BoardSet* set = nullptr;
  PassSize pass_size;
  Comparison* row = nullptr;
};

// Each side goes first once on a core, and then the next core is used. The side that goes first is
// also started and warmed up first.
void play_round(const ComparedPair& pair, std::vector<Contest>& contests, int round) {
  const OneCore pinned(round / 2);
  const bool old_goes_first = round % 2 == 0;
  PassTimer first(old_goes_first ? pair.old_side : pair.new_side);
  PassTimer second(old_goes_first ? pair.new_side : pair.old_side);
  for (Contest& contest : contests) {
    if (contest.pair != &pair || !contest.row->is_undecided()) continue;
    const std::size_t boards = contest.pass_size.boards;
    const bool is_slow = contest.pass_size.seconds() > 2 * max_pass_seconds;
    if (!is_slow) {
      first.warm_up(*contest.set, boards);
      second.warm_up(*contest.set, boards);
    }
    auto [before, after] =
        take_turns({&first, contest.set, boards}, {&second, contest.set, boards});
    if (!old_goes_first) std::swap(before, after);
    contest.row->old_samples.push_back(before / double(boards));
    contest.row->new_samples.push_back(after / double(boards));
  }
}

void analyse(std::span<Comparison> rows, const LiveOptions& options) {
  const double alpha = comparison_alpha / static_cast<double>(rows.size() * analysis_rounds.size());
  for (Comparison& row : rows) {
    if (!row.has_ratio()) continue;
    row.ratio = paired_ratio(row.old_samples, row.new_samples, alpha);
    row.change = options.classify(row.ratio, options.threshold);
  }
}

// Verifies both sides, and says how many boards of the set make a short pass for the slower.
PassSize common_pass_size(const ComparedPair& pair, const BoardSet& set) {
  const double old_seconds = verify(pair.old_side, set).seconds_per_board;
  const double new_seconds = verify(pair.new_side, set).seconds_per_board;
  return pass_within(max_pass_seconds, std::max(old_seconds, new_seconds), set);
}

void count_contests(std::vector<Contest>& contests, const LiveOptions& options,
                    Progress& progress) {
  for (Contest& contest : contests) {
    progress.show_steps(&contest - contests.data(), contests.size());
    const std::array sides{&contest.pair->old_side, &contest.pair->new_side};
    std::array<double, 2> counts{};
    for_each_in_parallel(2, 2, [&](std::size_t side) {
      counts[side] = count_instructions(
          *sides[side], std::span(contest.set->boards).first(contest.pass_size.boards));
    });
    const double ratio = counts[1] / counts[0];
    contest.row->old_samples = {counts[0]};
    contest.row->new_samples = {counts[1]};
    contest.row->ratio = {ratio, ratio, ratio};
    contest.row->change = options.classify(contest.row->ratio, options.threshold);
  }
}

}  // namespace

void sample_until_decided(std::vector<Comparison>& rows, const std::function<void(int)>& play_round,
                          const LiveOptions& options, const Stopwatch& watch, Progress& progress) {
  for (int rounds = 1; rounds <= analysis_rounds.back(); ++rounds) {
    const auto undecided = std::ranges::count_if(rows, &Comparison::is_undecided);
    if (undecided == 0) break;
    progress.show_part(watch.seconds() / options.seconds,
                       fmt::format("round {}, {} undecided", rounds, undecided));
    play_round(rounds);

    // When time is up, this analysis takes the place of the next one planned.
    const bool time_is_up = rounds >= analysis_rounds.front() && watch.seconds() > options.seconds;
    if (time_is_up || std::ranges::count(analysis_rounds, rounds) > 0) analyse(rows, options);
    if (time_is_up) break;
  }
}

void blame_side(Comparisons& result, const WrongWhileTimed& wrong,
                std::span<const ComparedPair> pairs) {
  result.rows.clear();
  const auto is_old = [&](auto& pair) { return &pair.old_side == wrong.submission; };
  if (std::ranges::any_of(pairs, is_old)) {
    result.old_failure = diagnose(wrong);
  } else {
    result.failures.push_back(diagnose(wrong));
  }
}

Comparisons compare_live(std::span<const ComparedPair> pairs, std::span<const BoardSet> sets,
                         const LiveOptions& options, Progress& progress) {
  const Stopwatch watch;
  Comparisons result{options.threshold, options.counts_instructions};
  std::vector<Comparison> rows(pairs.size() * sets.size());
  std::vector<Contest> contests;
  const auto play_all = [&](int round) {
    for (const ComparedPair& pair : pairs) play_round(pair, contests, round);
  };
  try {
    for (const ComparedPair& pair : pairs) {
      for (const BoardSet& set : sets) {
        Comparison& row = rows[contests.size()];
        row.name = pair.label + set.name;
        contests.push_back({&pair, &set, common_pass_size(pair, set), &row});
      }
    }
    if (options.counts_instructions) {
      count_contests(contests, options, progress);
    } else {
      sample_until_decided(rows, play_all, options, watch, progress);
    }
  } catch (const WrongWhileTimed& wrong) {
    blame_side(result, wrong, pairs);
    return result;
  }
  result.rows = rows;
  for (const Contest& contest : contests) {
    if (contest.pass_size.boards == contest.set->boards.size()) continue;
    result.notes.push_back(fmt::format("{} is slow, so only its first {} were used",
                                       contest.row->name,
                                       counted(contest.pass_size.boards, "board")));
  }
  return result;
}

}  // namespace shisen
