#include "tools/check/solve.hpp"

#include "bruteforce/playback.hpp"
#include "crosscheck/referee.hpp"
#include "tools/notation/writer.hpp"

namespace shisen {

BoardSolver::BoardSolver(const SolveOptions& options) : options_(options), oracle_(options.oracle) {
  if (options_.solver.empty()) options_.solver = default_solver_name(options.rules);
  solve_ = find_solve_function(options_.solver, options.rules, options.oracle);
  if (!solve_) throw Error("there is no " + in_quotes(options.solver), Topic::solver);
}

std::string BoardSolver::name() const {
  if (!options_.clearable_only) return options_.solver;
  return options_.rules.gravity ? "beam" : "pairing";
}

Answer BoardSolver::any_clearing(const Board& board) const {
  const Clearing clearing = find_checked_clearing(
      board, options_.rules, options_.oracle.node_budget.value_or(default_clearing_nodes));
  Answer answer{clearing.outcome};
  Field field(board.rows, options_.rules);
  for (const Move move : clearing.moves) {
    answer.order += field.at(move.from);
    field.play(move);
  }
  return answer;
}

SolvedEntry BoardSolver::solve(const BoardEntry& entry) {
  SolvedEntry solved{options_.clearable_only ? any_clearing(entry.board)
                                             : solve_(entry.board.rows).answer};
  const bool is_any_order = options_.clearable_only && solved.answer.is_cleared();
  solved.text = is_any_order ? "CLEARABLE" : solved.answer.text();
  ++evidence_.examined;
  if (!solved.answer.is_decided()) ++evidence_.undecided;
  if (entry.answer) solved.objection = check_given(entry.board, *entry.answer, solved);
  return solved;
}

// An exact solver may confirm an answer, but only the oracle may call one wrong.
std::string BoardSolver::check_given(const Board& board, const std::string& given,
                                     const SolvedEntry& solved) {
  const bool is_oracle = options_.solver == oracle_name && !options_.clearable_only;
  const bool is_exact = is_oracle || options_.clearable_only || greedy_is_exact(options_.rules);
  if (is_exact && solved.answer.is_decided() && given == solved.text) return {};

  const Answer right =
      is_oracle ? solved.answer : oracle_.decide(board.rows, options_.rules).answer;
  if (right.is_decided() && given == right.text()) return {};
  referee_failure(board, options_.rules, right);
  const auto wrong = [&](std::string_view why) {
    ++evidence_.failed;
    return fmt::format("the answer given there, {}, is wrong; {}", in_quotes(given), why);
  };
  if (right.is_decided()) return wrong(fmt::format("the right one is {}", right.text()));

  // Without the oracle's answer, its path code can still refute a claim by replaying moves.
  const auto clears = [&](const std::string& order) {
    return can_play(board, order, options_.rules);
  };
  if (given == impossible_text && solved.answer.is_cleared() && clears(solved.answer.order))
    return wrong("the board is solvable");
  if (given != impossible_text && !clears(given))
    return wrong("that order does not clear the board");
  ++evidence_.undecided;
  return fmt::format("the answer given there, {}, cannot be checked: the oracle is undecided",
                     in_quotes(given));
}

Verdict BoardSolver::verdict(bool complete) const {
  Evidence evidence = evidence_;
  evidence.complete = complete;
  return Verdict(evidence);
}

}  // namespace shisen
