// Explains a wrong answer in words.
#pragma once

#include <string>
#include <string_view>

#include "board/answer.hpp"
#include "bruteforce/playback.hpp"

namespace shisen {

/// Follows a wrong answer on the board, and says which move was the first wrong one, and why.
std::string name_mistake(const Board& board, const Answer& expected, std::string_view actual,
                         const Rules& rules);

}  // namespace shisen
