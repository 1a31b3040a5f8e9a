#include "tiles/solution.hpp"

#include <algorithm>
#include <map>

#include "paths.hpp"

std::string solution(int m, int n, std::vector<std::string> board) {
  std::map<char, std::vector<Cell>> pairs;
  for (int row = 0; row < m; ++row) {
    for (int col = 0; col < n; ++col) {
      if (board[row][col] >= 'A') pairs[board[row][col]].push_back({row, col});
    }
  }

  std::string order;
  while (!pairs.empty()) {
    const auto first = std::find_if(pairs.begin(), pairs.end(), [&](const auto& pair) {
      return connects(board, pair.second[0], pair.second[1]);
    });
    if (first == pairs.end()) return "IMPOSSIBLE";
    for (const Cell cell : first->second) board[cell.row][cell.col] = '.';
    order += first->first;
    pairs.erase(first);
  }
  return order;
}
