#include "crosscheck/solve.hpp"

#include "board/notation/writer.hpp"
#include "bruteforce/playback.hpp"

namespace shisen {

Clearing find_checked_clearing(const Board& board, const Rules& rules, std::uint64_t node_budget) {
  Clearing clearing = find_clearing(board.rows, rules, node_budget);
  if (clearing.outcome == Outcome::cleared && !clears(board, clearing.moves, rules)) {
    throw std::logic_error("the pairing search made an illegal move on " + as_slashes(board));
  }
  return clearing;
}

BoardSolver::BoardSolver(const SolveOptions& options)
    : options_(options),
      solve_(find_solve_function(options.solver, options.rules, options.oracle)) {
  if (!solve_) throw Error("there is no " + in_quotes(options.solver), "solver");
}

Answer BoardSolver::any_clearing(const Board& board) const {
  const Clearing clearing = find_checked_clearing(
      board, options_.rules, options_.oracle.node_budget.value_or(default_pairing_nodes));
  Answer answer{clearing.outcome};
  for (const Move move : clearing.moves) answer.order += board[move.from];
  return answer;
}

SolvedEntry BoardSolver::solve(const BoardEntry& entry) {
  SolvedEntry solved{options_.clearable_only ? any_clearing(entry.board)
                                             : solve_(entry.board.rows).answer};
  const bool is_any_order = options_.clearable_only && solved.answer.is_cleared();
  solved.text = is_any_order ? "CLEARABLE" : solved.answer.text();
  ++evidence_.examined;
  if (!solved.answer.is_decided()) {
    ++evidence_.undecided;
  } else if (entry.answer &&
             (is_any_order ? entry.answer == impossible_text : entry.answer != solved.text)) {
    ++evidence_.failed;
    solved.objection = fmt::format("the answer given there, {}, is wrong; the right one is {}",
                                   in_quotes(*entry.answer), solved.text);
  }
  return solved;
}

Verdict BoardSolver::verdict(bool complete) const {
  Evidence evidence = evidence_;
  evidence.complete = complete;
  return Verdict(evidence);
}

}  // namespace shisen
