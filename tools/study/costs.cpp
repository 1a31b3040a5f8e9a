#include "tools/study/costs.hpp"

#include <algorithm>
#include <limits>

#include "base/clock.hpp"
#include "tools/gate/profile/callgrind.hpp"
#include "tools/notation/board_file.hpp"
#include "tools/runner/built_in.hpp"

namespace shisen {
namespace {

constexpr int timed_passes = 5;
constexpr double max_timing_seconds = 0.3;

CostFunction checks_cost(const std::string& name, const Rules& rules) {
  const auto solve = find_solve_function(name, rules);
  if (!solve) throw Error("only built-in solvers count their path checks", Topic::cost);
  return [solve](const std::vector<Board>& boards) {
    std::vector<double> checks(boards.size());
    std::ranges::transform(boards, checks.begin(),
                           [&](auto& board) { return solve(board.rows).path_checks; });
    return checks;
  };
}

void time_once(const Submission& submission, const BoardSet& set, const CallHandler& on_call) {
  try {
    PassTimer timer(submission);
    timer.warm_up(set, std::min(set.boards.size(), min_boards));
    timer.pass(set, {0, set.boards.size()}, on_call);
  } catch (const WrongWhileTimed& wrong) {
    verify(submission, *wrong.set, no_time_limit);  // That finds the very board of a crash.
    throw;
  }
}

// Seconds, the least of several passes. Each pass has a process of its own.
CostFunction time_cost(const Submission& submission, const Rules& rules) {
  return [&submission, rules](const std::vector<Board>& boards) {
    std::vector<Board> distinct;
    for (const Board& board : boards) {
      if (std::ranges::count(distinct, board) == 0) distinct.push_back(board);
    }
    const BoardSet set = make_set("the climb", distinct, rules);
    std::vector<double> least(distinct.size(), std::numeric_limits<double>::infinity());
    const Stopwatch watch;
    for (int pass = 0; pass < timed_passes && (pass == 0 || watch.seconds() < max_timing_seconds);
         ++pass) {
      time_once(submission, set,
                [&](std::size_t i, double seconds) { least[i] = std::min(least[i], seconds); });
    }
    std::vector<double> costs(boards.size());
    std::ranges::transform(boards, costs.begin(), [&](const Board& board) {
      return least[std::ranges::find(distinct, board) - distinct.begin()];
    });
    return costs;
  };
}

// One process under Callgrind. That is slow to start, so it serves many steps of a climb.
class InstructionCounter {
 public:
  InstructionCounter(const Submission& submission, const Rules& rules)
      : submission_(submission),
        rules_(rules),
        counted_(submission),
        process_(counted_.submission()) {
    // A first call also sets up the heap, and whatever the solution makes only once.
    count({Board{{"AA"}}});
  }

  std::vector<double> count(const std::vector<Board>& boards) {
    std::vector<Board> fresh;
    for (const Board& board : boards) {
      if (counts_.emplace(board.rows, 0).second) fresh.push_back(board);
    }
    if (!fresh.empty()) count_fresh(fresh);
    std::vector<double> costs(boards.size());
    std::ranges::transform(boards, costs.begin(),
                           [&](const Board& board) { return counts_[board.rows]; });
    return costs;
  }

  /// A solution's heap and globals change as it runs, and then its early counts no longer compare.
  bool is_worn() const {
    return met_.size() >= 1024 || met_.size() * bytes_of(met_.back()) > 32 << 20;
  }

 private:
  void count_fresh(const std::vector<Board>& boards) {
    append(met_, boards);
    try {
      process_.pass(make_set("the climb", boards, rules_), {0, boards.size()});
    } catch (const WrongWhileTimed& wrong) {
      // It is blamed only for what it also does without Valgrind.
      verify(submission_, make_set("the climb", met_, rules_), no_time_limit);
      throw SetupError(fmt::format("{} fails only under Valgrind, with {}; {}", submission_.name,
                                   in_quotes(wrong.mismatch.reply.text),
                                   "that may be undefined behaviour, or an instruction that "
                                   "Valgrind lacks, as with -march=native"));
    }
    const std::vector<double> calls = counted_.read(boards.size()).calls;
    for (std::size_t i = 0; i < boards.size(); ++i) counts_[boards[i].rows] = calls[i];
  }

  const Submission& submission_;
  Rules rules_;
  CountedSubmission counted_;
  PassTimer process_;
  std::vector<Board> met_;
  std::map<Rows, double> counts_;
};

// One call may pay for many, as when a global list grows. That is no cost of its board, and would
// stop a climb. So the costliest board is counted again in a second process, at another place.
class ConfirmedCounts {
 public:
  ConfirmedCounts(const Submission& submission, const Rules& rules)
      : first_(submission, rules), second_(submission, rules) {}

  std::vector<double> count(const std::vector<Board>& boards) {
    constexpr double share_without_luck = 0.98;
    std::vector<double> costs = first_.count(boards);
    while (true) {
      const auto most = std::ranges::max_element(costs);
      const double again = second_.count({boards[most - costs.begin()]})[0];
      if (again >= share_without_luck * *most) return costs;
      *most = again;
    }
  }

  bool is_worn() const { return first_.is_worn(); }

 private:
  InstructionCounter first_;
  InstructionCounter second_;
};

CostFunction instructions_cost(const Submission& submission, const Rules& rules) {
  return [&submission, rules,
          counter = std::shared_ptr<ConfirmedCounts>()](const std::vector<Board>& boards) mutable {
    if (!counter || counter->is_worn())
      counter = std::make_shared<ConfirmedCounts>(submission, rules);
    return counter->count(boards);
  };
}

}  // namespace

CostFunction cost_function(CostKind kind, const Submission& submission, const Rules& rules) {
  if (kind == CostKind::checks) return checks_cost(submission.name, rules);
  return kind == CostKind::time ? time_cost(submission, rules)
                                : instructions_cost(submission, rules);
}

}  // namespace shisen
