#include "study/sweep.hpp"

#include <mutex>

#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "bruteforce/positions.hpp"
#include "crosscheck/source.hpp"
#include "harness/built_in.hpp"
#include "solver/registry.hpp"
#include "study/deals.hpp"

namespace shisen {
namespace {

constexpr std::uint64_t boards_per_task = 32;

void add(SweepPoint& sum, const SweepPoint& part) {
  sum.boards += part.boards;
  sum.solvable += part.solvable;
  sum.undecided += part.undecided;
  sum.total_depth += part.total_depth;
  sum.greatest_depth = std::max(sum.greatest_depth, part.greatest_depth);
  for (const auto& [name, checks] : part.path_checks) sum.path_checks[name] += checks;
}

SweepPoint measure_board(const Board& board, const Rules& rules) {
  SweepPoint point{1};
  std::optional<Answer> exact;
  if (greedy_is_exact(rules)) {
    thread_local Oracle oracle;
    const OracleResult decided = oracle.judge(board.rows, rules);
    exact = decided.answer;
    point.path_checks[std::string(oracle_name)] = decided.path_checks;
    point.total_depth = point.greatest_depth = chain_depth(board, rules).value_or(0);
  }
  const Outcome outcome = exact ? exact->outcome : find_checked_clearing(board, rules).outcome;
  point.solvable = outcome == Outcome::cleared ? 1 : 0;
  point.undecided = outcome == Outcome::undecided ? 1 : 0;
  for (const Solver& solver : solvers()) {
    if (solver.is_back_end || !solver.supports(rules)) continue;
    const Solved solved = solver.solve(board.rows, rules);
    if (exact && solved.answer != *exact) {
      throw std::logic_error(solver.name + " is wrong on " + write_board(board, Notation::slashes));
    }
    point.path_checks[solver.name] = solved.path_checks;
  }
  return point;
}

}  // namespace

std::optional<int> chain_depth(const Board& board, const Rules& rules) {
  Field field(board.rows, rules);
  std::vector<Candidate> standing = candidates_of(field);
  int rounds = 0;
  for (; !standing.empty(); ++rounds) {
    const auto free = std::ranges::partition(
        standing, [&](const Candidate& pair) { return !field.connects(pair.move); });
    if (free.empty()) return std::nullopt;
    for (const Candidate& pair : free) field.lift(pair.move);
    standing.erase(free.begin(), free.end());
  }
  return rounds;
}

SweepPoint measure_point(const StreamSpec& spec, std::uint64_t count, int jobs) {
  const BoardStream stream = open_stream(spec);
  SweepPoint sum;
  std::mutex mutex;
  for_each_in_parallel((count - 1) / boards_per_task + 1, jobs, [&](std::size_t task) {
    SweepPoint part;
    for (auto index = task * boards_per_task; index < std::min(count, (task + 1) * boards_per_task);
         ++index) {
      throw_if_interrupted();
      add(part, measure_board(stream.at(index).board, spec.rules));
    }
    const std::scoped_lock lock(mutex);
    add(sum, part);
  });
  return sum;
}

}  // namespace shisen
