// The last step of bitmask: greedy play on masks of letters.
#pragma once

#include <array>
#include <bit>
#include <stdexcept>

#include "board/validate.hpp"
#include "solver/bitmask/routes.hpp"
#include "solver/solver.hpp"

namespace shisen::bitmask {

/// The scan finds only that a board is illegal, so the validator is run for the cause.
[[noreturn, gnu::noinline, gnu::cold]] inline void reject(const Rows& rows) {
  validate(rows);
  throw std::logic_error("bitmask rejected a legal board");
}

template <typename Kernel, typename Walls>
Solved scan_and_play(const Rows& rows, const Rules& rules) {
  Scan<Walls> scan(rows);
  if (!scan.template read<Kernel>(rows)) reject(rows);
  const ClosedRoutes closed = find_closed_routes(scan, rules);
  if (const LetterSet stuck = closed.both(); stuck != 0) {
    return {Answer::impossible(),
            static_cast<std::uint64_t>(std::popcount(scan.letters() & (2 * stuck - 1)))};
  }
  Blockers blockers;
  find_blockers(scan, closed, blockers);

  const auto pairs = static_cast<std::size_t>(std::popcount(scan.letters()));
  std::array<char, letter_count> order{};
  LetterSet standing = scan.letters();
  LetterSet free = 0;  // Those known to be free. The latest moves may have freed more.
  for (std::size_t move = 0; move < pairs; ++move) {
    const bool is_smallest_free = (free & standing & -standing) != 0;
    if (!is_smallest_free) free = Kernel::free_letters(blockers, standing);
    if (free == 0) return {Answer::impossible(), pairs};
    const LetterSet next = free & -free;
    order[move] = static_cast<char>('A' + std::countr_zero(next));
    standing ^= next;
    free ^= next;
  }
  return {{Outcome::cleared, std::string(order.data(), pairs)}, pairs};
}

/// The whole solver. A Kernel has the three operations that vectors speed up; see ScalarKernel.
template <typename Kernel>
Solved solve_with(const Rows& rows, const Rules& rules) {
  const auto is_side = [](std::size_t length) { return length >= 1 && length <= max_side; };
  if (!is_side(rows.size()) || !is_side(rows[0].size())) reject(rows);
  const bool is_compact = std::max(rows.size(), rows[0].size()) <= CompactWalls::longest_side;
  return is_compact ? scan_and_play<Kernel, CompactWalls>(rows, rules)
                    : scan_and_play<Kernel, BandedWalls>(rows, rules);
}

}  // namespace shisen::bitmask
