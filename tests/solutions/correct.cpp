// A correct solution in the judge's form. Tests plant their faults in copies of it.

#include <algorithm>
#include <string>
#include <vector>

namespace {

struct Spot {
  int row;
  int col;
};

bool is_open(const std::vector<std::string>& cells, char letter, Spot one, Spot other) {
  for (int row = std::min(one.row, other.row); row <= std::max(one.row, other.row); ++row) {
    for (int col = std::min(one.col, other.col); col <= std::max(one.col, other.col); ++col) {
      if (cells[row][col] != '.' && cells[row][col] != letter) return false;
    }
  }
  return true;
}

bool joins(const std::vector<std::string>& cells, char letter, Spot a, Spot b) {
  const Spot right{a.row, b.col};
  const Spot below{b.row, a.col};
  return (is_open(cells, letter, a, right) && is_open(cells, letter, right, b)) ||
         (is_open(cells, letter, a, below) && is_open(cells, letter, below, b));
}

}  // namespace

std::string solution(int m, int n, std::vector<std::string> board) {
  std::vector<std::vector<Spot>> spots(128);
  std::size_t tiles = 0;
  for (int row = 0; row < m; ++row) {
    for (int col = 0; col < n; ++col) {
      if (board[row][col] < 'A') continue;
      spots[board[row][col]].push_back({row, col});
      ++tiles;
    }
  }
  std::string order;
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    std::vector<Spot>& pair = spots[letter];
    if (pair.empty() || !joins(board, letter, pair[0], pair[1])) continue;
    board[pair[0].row][pair[0].col] = board[pair[1].row][pair[1].col] = '.';
    pair.clear();
    order += letter;
    letter = 'A' - 1;
  }
  return 2 * order.size() == tiles ? order : "IMPOSSIBLE";
}
