// A shared machine changes speed by a third from one second to the next, and from one core to
// another. So the two processes of a round take short turns on one core, and the sample is the
// ratio of their times. A process's speed also depends on its memory layout, so many short rounds
// say more than a few long ones.

#include "tools/gate/regression/live.hpp"

#include <algorithm>
#include <cmath>

#include "base/clock.hpp"
#include "base/parallel.hpp"
#include "tools/gate/profile/callgrind.hpp"

namespace shisen {
namespace {

// A sequential test: the samples are analysed only after these numbers of rounds, since each
// interim analysis spends a share of alpha.
constexpr std::array analysis_rounds{8, 14, 24, 40, 70, 120, 200, 350, 600, 1000};
constexpr double max_pass_seconds = 0.05;

// One pair on one set.
struct Trial {
  const ComparedPair* pair = nullptr;
  const BoardSet* set = nullptr;
  PassSize pass_size;
  Comparison row;
  std::vector<double> ratios;

  bool is_undecided() const { return row.change == Change::too_noisy; }
};

// The side that goes first is also started and warmed up first.
void take_sample(Trial& trial, PassTimer& first, PassTimer& second, bool old_goes_first) {
  const TimedPass first_pass{&first, trial.set, trial.pass_size.boards};
  const TimedPass second_pass{&second, trial.set, trial.pass_size.boards};
  const bool is_slow = trial.pass_size.seconds() > 2 * max_pass_seconds;
  if (!is_slow) {
    first.warm_up(*trial.set, trial.pass_size.boards);
    second.warm_up(*trial.set, trial.pass_size.boards);
  }
  const auto [first_seconds, second_seconds] = take_turns(first_pass, second_pass);
  const double old_seconds = old_goes_first ? first_seconds : second_seconds;
  const double new_seconds = old_goes_first ? second_seconds : first_seconds;
  trial.row.old_samples.push_back(old_seconds / double(trial.pass_size.boards));
  trial.row.new_samples.push_back(new_seconds / double(trial.pass_size.boards));
  trial.ratios.push_back(new_seconds / old_seconds);
}

// Each side goes first once on a core, and then the next core is used.
void play_round(const ComparedPair& pair, std::vector<Trial>& trials, int round) {
  const OneCore pinned(round / 2);
  const bool old_goes_first = round % 2 == 0;
  PassTimer first(old_goes_first ? pair.old_side : pair.new_side);
  PassTimer second(old_goes_first ? pair.new_side : pair.old_side);
  for (Trial& trial : trials) {
    if (trial.pair != &pair || !trial.is_undecided()) continue;
    take_sample(trial, first, second, old_goes_first);
  }
}

void analyse(std::vector<Trial>& trials, const LiveOptions& options) {
  const double alpha =
      comparison_alpha / static_cast<double>(trials.size() * analysis_rounds.size());
  for (Trial& trial : trials) {
    trial.row.ratio = geometric_interval(trial.ratios, alpha);
    trial.row.change = options.classify(trial.row.ratio, options.threshold);
  }
}

// Verifies both sides, and says how many boards of the set make a short pass for the slower.
PassSize common_pass_size(const ComparedPair& pair, const BoardSet& set) {
  const double old_seconds = verify(pair.old_side, set).seconds_per_board;
  const double new_seconds = verify(pair.new_side, set).seconds_per_board;
  return pass_within(max_pass_seconds, std::max(old_seconds, new_seconds), set);
}

void time_trials(std::span<const ComparedPair> pairs, std::vector<Trial>& trials,
                 const LiveOptions& options, const Stopwatch& watch, Progress& progress) {
  for (int rounds = 1; rounds <= analysis_rounds.back(); ++rounds) {
    const auto undecided = std::ranges::count_if(trials, &Trial::is_undecided);
    if (undecided == 0) break;
    progress.show_part(watch.seconds() / options.seconds,
                       fmt::format("round {}, {} undecided", rounds, undecided));
    for (const ComparedPair& pair : pairs) play_round(pair, trials, rounds);

    // When time is up, this analysis takes the place of the next one planned.
    const bool time_is_up = rounds >= analysis_rounds.front() && watch.seconds() > options.seconds;
    if (time_is_up || std::ranges::count(analysis_rounds, rounds) > 0) analyse(trials, options);
    if (time_is_up) break;
  }
}

void count_trials(std::vector<Trial>& trials, const LiveOptions& options, Progress& progress) {
  for (Trial& trial : trials) {
    progress.show_steps(&trial - trials.data(), trials.size());
    const std::array sides{&trial.pair->old_side, &trial.pair->new_side};
    std::array<double, 2> counts{};
    for_each_in_parallel(2, 2, [&](std::size_t side) {
      counts[side] = count_instructions(*sides[side],
                                        std::span(trial.set->boards).first(trial.pass_size.boards));
    });
    const double ratio = counts[1] / counts[0];
    trial.row = {.name = trial.row.name,
                 .old_samples = {counts[0]},
                 .new_samples = {counts[1]},
                 .ratio = {ratio, ratio, ratio}};
    trial.row.change = options.classify(trial.row.ratio, options.threshold);
  }
}

}  // namespace

Comparisons compare_live(std::span<const ComparedPair> pairs, std::span<const BoardSet> sets,
                         const LiveOptions& options, Progress& progress) {
  const Stopwatch watch;
  Comparisons result{options.threshold, options.counts_instructions};
  std::vector<Trial> trials;
  try {
    for (const ComparedPair& pair : pairs) {
      for (const BoardSet& set : sets) {
        trials.push_back({&pair, &set, common_pass_size(pair, set), {pair.label + set.name}});
      }
    }
    if (options.counts_instructions) {
      count_trials(trials, options, progress);
    } else {
      time_trials(pairs, trials, options, watch, progress);
    }
  } catch (const WrongWhileTimed& wrong) {
    const auto is_old = [&](auto& pair) { return &pair.old_side == wrong.submission; };
    if (std::ranges::any_of(pairs, is_old)) {
      result.old_failure = diagnose(wrong);
    } else {
      result.failures.push_back(diagnose(wrong));
    }
    return result;
  }
  for (const Trial& trial : trials) {
    result.rows.push_back(trial.row);
    if (trial.pass_size.boards == trial.set->boards.size()) continue;
    result.notes.push_back(fmt::format("{} is slow, so only its first {} were used", trial.row.name,
                                       counted(trial.pass_size.boards, "board")));
  }
  return result;
}

}  // namespace shisen
