// Finds a small board that a slow solution cannot finish, with only one wait at the full limit.
#pragma once

#include "crosscheck/replayer.hpp"

namespace shisen {

struct Hang {
  Board board;
  FailedCall failed;   ///< Under the full time limit.
  std::string growth;  ///< How the time grows with the number of pairs, if that is known.
};

/// Starts from a board on which a program was slow. Nothing if that leads to no time-out.
std::optional<Hang> find_hang(Replayer& replayer, const Board& slow);

}  // namespace shisen
