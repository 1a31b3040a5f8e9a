#pragma once

#include <cstdint>
#include <string>

#include "board/board.hpp"

namespace shisen {

enum class Notation : std::uint8_t {
  plain,    ///< A line "m n", then the rows.
  slashes,  ///< AB/BA
  jsonl,    ///< {"board": ["AB", "BA"]}
  judge,    ///< 2, 2, ["AB", "BA"]
  cpp,      ///< solution(2, 2, {"AB", "BA"});
  java,     ///< solution(2, 2, new String[]{"AB", "BA"});
  python,   ///< solution(2, 2, ["AB", "BA"])
};

/// A legal board as text that BoardReader reads back, with no line end after it.
std::string write_board(const Board& board, Notation notation);

}  // namespace shisen
