// `solve`: answers boards one by one, and checks any answers that came with them.
#pragma once

#include "crosscheck/verdict.hpp"
#include "tools/notation/raw_board.hpp"
#include "tools/runner/built_in.hpp"

namespace shisen {

struct SolveOptions {
  Rules rules;
  OracleOptions oracle;
  std::string solver;  ///< If empty, the fastest exact one.
  /// Finds some order that clears the board, which need not be the alphabetically first.
  bool clearable_only = false;
};

struct SolvedEntry {
  Answer answer;
  std::string text;
  /// Why the answer that came with the board is wrong, or cannot be checked.
  std::string objection;
};

class BoardSolver {
 public:
  /// Throws Error if there is no such solver for the rules.
  explicit BoardSolver(const SolveOptions& options);

  /// Of the solver or the search that gives the answers.
  std::string name() const;
  SolvedEntry solve(const BoardEntry& entry);
  /// On the boards so far; `complete` says that they were all.
  Verdict verdict(bool complete) const;

 private:
  Answer any_clearing(const Board& board) const;
  std::string check_given(const Board& board, const std::string& given, const SolvedEntry& solved);

  SolveOptions options_;
  std::function<Solved(const Rows&)> solve_;
  Oracle oracle_;
  Evidence evidence_;
};

}  // namespace shisen
