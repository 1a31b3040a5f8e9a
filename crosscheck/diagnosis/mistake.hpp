#pragma once

#include <string>
#include <string_view>

#include "board/answer.hpp"
#include "bruteforce/playback.hpp"

namespace shisen {

/// "(2,3)", counted from 1.
std::string describe(Cell cell);
/// "(1,1) to (2,3) by way of (1,3)".
std::string describe(const Route& route);
/// "the route by way of (1,3) is blocked by B at (1,2), and ...".
std::string describe_blockage(const StuckPair& stuck, const Rules& rules);

/// Follows a wrong answer on the board, and says which move was the first wrong one, and why.
std::string name_mistake(const Board& board, const Answer& expected, std::string_view actual,
                         const Rules& rules);

}  // namespace shisen
