#pragma once

#include <map>
#include <optional>
#include <string>

#include "generators/stream.hpp"

namespace shisen {

/// How many rounds it takes to clear a board with two of a kind, if each removes all the pairs that
/// are free: the length of its longest chain of pairs that wait on each other. Nothing if it is
/// stuck.
std::optional<int> chain_depth(const Board& board, const Rules& rules);

/// Sums over the boards of one point of a sweep. None depends on the machine or the number of jobs.
struct SweepPoint {
  std::uint64_t boards = 0;
  std::uint64_t solvable = 0;
  std::uint64_t undecided = 0;
  std::uint64_t total_depth = 0;  ///< Of the solvable boards, with two of a kind.
  int greatest_depth = 0;
  std::map<std::string, std::uint64_t> path_checks;  ///< For each solver that supports the rules.
};

/// On the first `count` boards of the stream. Throws std::logic_error if an exact solver is wrong.
SweepPoint measure_point(const StreamSpec& spec, std::uint64_t count, int jobs);

}  // namespace shisen
