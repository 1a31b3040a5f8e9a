// `solve`: answers boards one by one, and checks any answers that came with them.
#pragma once

#include "board/notation/draft.hpp"
#include "crosscheck/verdict.hpp"
#include "harness/built_in.hpp"
#include "solver/clearing.hpp"

namespace shisen {

/// `find_clearing`, with any clearing that it finds replayed by the oracle's own path code.
/// Throws std::logic_error if the replay fails.
Clearing find_checked_clearing(const Board& board, const Rules& rules,
                               std::uint64_t node_budget = default_clearing_nodes);

struct SolveOptions {
  Rules rules;
  OracleOptions oracle;
  std::string solver;
  /// Finds some order that clears the board, which need not be the alphabetically first.
  bool clearable_only = false;
};

struct SolvedEntry {
  Answer answer;
  std::string text;
  std::string
      objection;  ///< Why the answer that came with the board is wrong, or cannot be checked.
};

class BoardSolver {
 public:
  /// Throws Error if there is no such solver for the rules.
  explicit BoardSolver(const SolveOptions& options);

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
