// Writes legal boards as text that BoardReader reads back.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "board/board.hpp"

namespace shisen {

/// A line "m n" and then the rows, for each board. Every line is ended.
std::string as_plain(std::span<const Board> boards);
inline std::string as_plain(const Board& board) { return as_plain({&board, 1}); }
/// {"board": ["AB", "BA"]}
std::string as_json_line(const Board& board);
/// 2, 2, ["AB", "BA"], as the judge takes a test case; or with another language's brackets.
std::string as_arguments(const Board& board, std::string_view open = "[",
                         std::string_view close = "]");

}  // namespace shisen
