// `orders`: the depth and the number of orders of each of many boards.
#pragma once

#include <span>

#include "bruteforce/orders.hpp"
#include "tools/support/json.hpp"

namespace shisen {

struct BoardMeasures {
  std::uint64_t index = 0;  ///< In the whole input.
  Size size;
  int pairs = 0;
  int walls = 0;
  std::optional<int> depth;           ///< Of a solvable board, where greedy play is exact.
  std::optional<std::string> orders;  ///< In decimal. Nothing if the budget ran out.

  /// Nothing if that is not known.
  std::optional<bool> is_solvable() const;
};

/// Its row of the table.
Json json_of(const BoardMeasures& measures);

struct MeasureOptions {
  Rules rules;
  std::uint64_t position_budget = default_order_positions;
  int jobs = 1;
};

using MeasuresHandler = std::function<void(const Board&, const BoardMeasures&)>;

/// `handle` is called on this thread, in the order of the boards, also for those that were done
/// before an error. `on_tick` is called about ten times a second. Throws Interrupted.
void measure_boards(std::span<const Board> boards, std::uint64_t first_index,
                    const MeasureOptions& options, const MeasuresHandler& handle,
                    const std::function<void()>& on_tick);

}  // namespace shisen
