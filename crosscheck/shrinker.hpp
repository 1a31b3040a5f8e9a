// Searches for the smallest calls that still fail.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/board.hpp"
#include "crosscheck/replayer.hpp"
#include "crosscheck/schedule.hpp"

namespace shisen {

/// What shrinking keeps.
struct Symptom {
  FailureKind kind = FailureKind::wrong_answer;
  std::string thrown;  ///< As in Reply.

  bool is_shown_by(const FailedCall& failed) const {
    return failed.symptom == kind && failed.reply.thrown == thrown;
  }
};

struct ShrinkLimits {
  double seconds = 0;
  double call_seconds = HUGE_VAL;  ///< Lowers the time limit of each call.
};

/// Looks for fewer calls, and simpler legal boards, with the same symptom on the last call.
/// Returns some of the stages it went through, from the calls given to the simplest it found.
/// It stops early, and still returns, when time is up or it is interrupted.
std::vector<Calls> shrink(Replayer& replayer, Calls calls, const Symptom& symptom,
                          ShrinkLimits limits);

/// Compares as boards look to a person: by cells, pairs and walls, then by how early in the
/// alphabet and on the board the tiles are. Every step of shrinking lowers it, so shrinking ends.
using Complexity = std::array<std::int64_t, 6>;

Complexity complexity_of(const Board& board);

/// A way to make a board simpler. What it returns need be neither legal nor simpler.
struct Reduction {
  /// How many units it can work on: rows, letters, walls, or possible moves.
  std::uint64_t (*units)(const Board&) = nullptr;
  Board (*apply)(const Board&, IndexRange units) = nullptr;
  bool takes_ranges = false;  ///< Whether it can work on several units at once.
};

std::span<const Reduction> reductions();
/// So many of the first only take empty space away.
inline constexpr std::size_t space_reductions = 2;

}  // namespace shisen
