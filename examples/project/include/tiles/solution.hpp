// The solver, with the signature that the judge uses.
#pragma once

#include <string>
#include <vector>

/// The alphabetically first order that clears the board, or "IMPOSSIBLE".
std::string solution(int m, int n, std::vector<std::string> board);
