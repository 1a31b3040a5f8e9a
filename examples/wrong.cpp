// A wrong solution, to try `shisen check` on. One of its two routes has a wrong corner.

#include <algorithm>
#include <map>
#include <string>
#include <vector>

using std::string;
using std::vector;

struct Cell {
  int row;
  int col;
};

bool is_open(const vector<string>& board, char letter, Cell a, Cell b) {
  for (int row = std::min(a.row, b.row); row <= std::max(a.row, b.row); ++row) {
    for (int col = std::min(a.col, b.col); col <= std::max(a.col, b.col); ++col) {
      if (board[row][col] != '.' && board[row][col] != letter) return false;
    }
  }
  return true;
}

bool connects(const vector<string>& board, char letter, Cell a, Cell b) {
  const auto by_way_of = [&](Cell corner) {
    return is_open(board, letter, a, corner) && is_open(board, letter, corner, b);
  };
  return by_way_of({a.row, b.col}) || by_way_of({b.row, b.col});
}

string solution(int m, int n, vector<string> board) {
  std::map<char, vector<Cell>> pairs;
  for (int row = 0; row < m; ++row) {
    for (int col = 0; col < n; ++col) {
      if (board[row][col] >= 'A') pairs[board[row][col]].push_back({row, col});
    }
  }
  string answer;
  for (auto pair = pairs.begin(); pair != pairs.end();) {
    const auto& [letter, cells] = *pair++;
    if (!connects(board, letter, cells[0], cells[1])) continue;
    for (const Cell cell : cells) board[cell.row][cell.col] = '.';
    answer += letter;
    pairs.erase(answer.back());
    pair = pairs.begin();
  }
  return pairs.empty() ? answer : "IMPOSSIBLE";
}
