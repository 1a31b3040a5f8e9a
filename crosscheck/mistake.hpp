// Explains a wrong answer in words.
#pragma once

#include "board/answer.hpp"
#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

/// False if the letters could be moves on that board.
bool misspells_impossible(const Board& board, std::string_view actual);

/// Follows a wrong answer on the board, and says which move was the first wrong one, and why.
std::string name_mistake(const Board& board, const Answer& expected, std::string_view actual,
                         const Rules& rules);

}  // namespace shisen
