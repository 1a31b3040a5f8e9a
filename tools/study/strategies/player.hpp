// A strategy that is being played: built in, or someone's file in a worker.
#pragma once

#include "tools/runner/load.hpp"
#include "tools/study/strategies/strategies.hpp"

namespace shisen {

/// A built-in name, a file or git:REV:PATH. Throws Error, which names the strategy and the cause.
Submission load_strategy(const SolutionName& name, BuildOptions options);

/// What came of one turn.
struct Choice {
  std::size_t move = 0;          ///< An index into the moves.
  std::optional<Reply> failure;  ///< If it crashed, broke a limit or chose no legal move.
};

/// One life of a strategy: whatever state it keeps, it keeps within one player.
class Player {
 public:
  explicit Player(const Submission& strategy);

  /// After a failure, the player cannot be used again.
  Choice choose(const Turn& turn);

 private:
  const Strategy* built_in_;  ///< Null for a file, which has the session.
  std::unique_ptr<Session> session_;
};

}  // namespace shisen
