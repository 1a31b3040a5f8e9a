// The built-in strategies of `study play`.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

struct Turn {
  const Rows& rows;
  const Rules& rules;
  std::span<const Move>
      moves;               ///< The open ones, by letter and then in reading order. Never empty.
  std::uint64_t seed = 0;  ///< A random number, for a strategy that needs one.
};

struct Strategy {
  std::string_view name;
  std::string_view summary;
  std::size_t (*choose)(const Turn&) = nullptr;  ///< Returns an index into the moves.
};

std::span<const Strategy> strategies();
/// Null if there is none of that name.
const Strategy* find_strategy(std::string_view name);

}  // namespace shisen
