// A shared machine changes speed by a third from one second to the next, and from one core to
// another. So the two processes of a round take short turns on one core, and what
// is kept of the round is the ratio between them. A process has its own luck with memory layout, so
// many short rounds say more than a few long ones.

#include "bench/regression/live.hpp"

#include <algorithm>
#include <cmath>

#include "base/clock.hpp"
#include "base/parallel.hpp"
#include "bench/profile/callgrind.hpp"

namespace shisen {
namespace {

// The samples are tested only at these counts, since each test spends a share of alpha.
constexpr std::array looks{8, 14, 24, 40, 70, 120, 200, 350, 600, 1000};
constexpr double longest_pass = 0.05;

struct Trial {
  const ComparedPair* pair = nullptr;
  const BoardSet* set = nullptr;
  PassSize pass_size;
  Comparison row;
  std::vector<double> ratios;

  bool is_open() const { return row.change == Change::too_noisy; }
};

// `timers` are the old side's and the new side's. They take turns in going first.
void take_sample(Trial& trial, const std::array<PassTimer*, 2>& timers, int round) {
  const std::size_t boards = trial.pass_size.boards;
  const bool is_slow = trial.pass_size.seconds_per_pass > 2 * longest_pass;
  for (const int turn : {0, 1}) {
    if (!is_slow) timers[(round + turn) % 2]->warm_up(*trial.set, boards);
  }
  std::array sides{Runner{timers[0], trial.set, boards}, Runner{timers[1], trial.set, boards}};
  take_turns(sides[round % 2], sides[1 - round % 2]);
  trial.row.old_samples.push_back(sides[0].seconds / double(boards));
  trial.row.new_samples.push_back(sides[1].seconds / double(boards));
  trial.ratios.push_back(sides[1].seconds / sides[0].seconds);
}

void play_round(const ComparedPair& pair, std::vector<Trial>& trials, int round) {
  const OneCore pinned(round / 2);
  const bool old_first = round % 2 == 0;
  PassTimer first(old_first ? pair.old_side : pair.new_side);
  PassTimer second(old_first ? pair.new_side : pair.old_side);
  for (Trial& trial : trials) {
    if (trial.pair != &pair || !trial.is_open()) continue;
    take_sample(trial, old_first ? std::array{&first, &second} : std::array{&second, &first},
                round);
  }
}

void look(std::vector<Trial>& trials, const LiveOptions& options) {
  const double alpha = comparison_alpha / static_cast<double>(trials.size() * looks.size());
  for (Trial& trial : trials) {
    trial.row.ratio = paired_ratio(trial.ratios, alpha);
    trial.row.change = options.judge(trial.row.ratio, options.threshold);
  }
}

// Verifies both sides, and says how many boards of the set make a short pass for the slower.
PassSize common_pass_size(const ComparedPair& pair, const BoardSet& set) {
  double seconds_per_board = 0;
  for (const Submission* side : {&pair.old_side, &pair.new_side}) {
    const PassSize pass_size = verify(*side, set);
    seconds_per_board = std::max(
        seconds_per_board, pass_size.seconds_per_pass / static_cast<double>(pass_size.boards));
  }
  const double fitting = std::min(longest_pass / seconds_per_board, double(set.boards.size()));
  const std::size_t boards = round_down_boards(static_cast<std::size_t>(fitting), set);
  return {boards, double(boards) * seconds_per_board};
}

void time_trials(std::span<const ComparedPair> pairs, std::vector<Trial>& trials,
                 const LiveOptions& options, const Stopwatch& watch, Progress& progress) {
  for (int rounds = 1; rounds <= looks.back(); ++rounds) {
    const auto open = std::ranges::count_if(trials, &Trial::is_open);
    if (open == 0) break;
    progress.show_part(watch.seconds() / options.seconds,
                       fmt::format("round {}, {} undecided", rounds, open));
    for (const ComparedPair& pair : pairs) play_round(pair, trials, rounds);

    // When time is up, this look takes the place of the next one planned.
    const bool time_is_up = rounds >= looks.front() && watch.seconds() > options.seconds;
    if (time_is_up || std::ranges::count(looks, rounds) > 0) look(trials, options);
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
    trial.row.change = options.judge(trial.row.ratio, options.threshold);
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
    result.failures.push_back(diagnose(wrong));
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
