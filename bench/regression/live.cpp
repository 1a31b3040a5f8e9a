// A shared machine changes speed by a third from one second to the next, and from one core to
// another. So the two processes of a round take turns on one core, a few milliseconds at a time,
// and what is kept of the round is the ratio between them.

#include "bench/regression/live.hpp"

#include <sched.h>

#include <algorithm>
#include <cmath>

#include "base/clock.hpp"
#include "base/parallel.hpp"
#include "bench/regression/instructions.hpp"

namespace shisen {
namespace {

// The samples are tested only at these counts, since each test spends a share of alpha.
constexpr std::array looks{8, 14, 24, 40, 70, 120};
constexpr double longest_pass = 0.05;
constexpr double seconds_per_sample = 0.03;

// Keeps this thread, and so the processes that it starts, on one of the cores it may use.
class OneCore {
 public:
  explicit OneCore(int turn) {
    if (sched_getaffinity(0, sizeof granted_, &granted_) != 0) return;
    int core = 0;
    for (int skip = turn % CPU_COUNT(&granted_); !CPU_ISSET(core, &granted_) || skip-- > 0;) ++core;
    cpu_set_t one{};
    CPU_SET(core, &one);
    sched_setaffinity(0, sizeof one, &one);
  }
  OneCore(const OneCore&) = delete;
  OneCore& operator=(const OneCore&) = delete;
  ~OneCore() { sched_setaffinity(0, sizeof granted_, &granted_); }

 private:
  cpu_set_t granted_{};
};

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
  const auto& [boards, seconds_per_pass] = trial.pass_size;
  const bool is_slow = seconds_per_pass > 2 * longest_pass;
  for (const int turn : {0, 1}) {
    if (!is_slow) timers[(round + turn) % 2]->warm_up(*trial.set, boards);
  }
  const int turns =
      static_cast<int>(std::clamp(seconds_per_sample / seconds_per_pass / 2, 2.0, 4.0));
  const int passes = is_slow ? 1 : 2 * turns;
  std::array<std::vector<double>, 2> times;
  std::vector<double> ratios;
  for (int pass = 0; pass < passes; ++pass) {
    for (const int turn : {0, 1}) {
      const int side = (round + pass + turn) % 2;
      times[side].push_back(timers[side]->pass(*trial.set, boards) / static_cast<double>(boards));
    }
    ratios.push_back(times[1].back() / times[0].back());
  }
  trial.row.old_samples.push_back(median(times[0]));
  trial.row.new_samples.push_back(median(times[1]));
  trial.ratios.push_back(median(ratios));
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

void look(std::vector<Trial>& trials, double threshold) {
  const double alpha = comparison_alpha / static_cast<double>(trials.size() * looks.size());
  for (Trial& trial : trials) {
    trial.row.ratio = paired_ratio(trial.ratios, alpha);
    trial.row.change = judge_change(trial.row.ratio, threshold);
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
  const double boards =
      std::min(std::max(std::floor(longest_pass / seconds_per_board), double{min_boards}),
               static_cast<double>(set.boards.size()));
  return {static_cast<std::size_t>(boards), boards * seconds_per_board};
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
    if (time_is_up || std::ranges::count(looks, rounds) > 0) look(trials, options.threshold);
    if (time_is_up) break;
  }
}

void count_trials(std::vector<Trial>& trials, double threshold, Progress& progress) {
  for (Trial& trial : trials) {
    progress.show_steps(&trial - trials.data(), trials.size());
    const std::array sides{&trial.pair->old_side, &trial.pair->new_side};
    std::array<double, 2> counts{};
    for_each_in_parallel(2, 2, [&](std::size_t side) {
      counts[side] = count_instructions(*sides[side], *trial.set, trial.pass_size.boards);
    });
    const double ratio = counts[1] / counts[0];
    trial.row = {.name = trial.row.name,
                 .old_samples = {counts[0]},
                 .new_samples = {counts[1]},
                 .ratio = {ratio, ratio, ratio}};
    trial.row.change = judge_change(trial.row.ratio, threshold);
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
      count_trials(trials, options.threshold, progress);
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
