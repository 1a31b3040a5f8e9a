// The rule that says which tiles may leave.
#pragma once

#include <string>
#include <vector>

struct Cell {
  int row = 0;
  int col = 0;
};

/// Whether a path with at most one bend joins two tiles of the same letter.
bool connects(const std::vector<std::string>& board, Cell from, Cell to);
