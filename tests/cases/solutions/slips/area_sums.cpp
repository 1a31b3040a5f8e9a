#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

using std::string;
using std::vector;

namespace {

struct Point {
  int row = 0;
  int col = 0;
};

// Counts the occupied cells of any rectangle in O(1). Everything is 1-based.
class SumTable {
 public:
  SumTable(int rows, int cols)
      : rows_(rows),
        cols_(cols),
        cell_(rows + 1, vector<int>(cols + 1, 0)),
        sum_(rows + 1, vector<int>(cols + 1, 0)) {}

  void Set(Point p, int value) { cell_[p.row][p.col] = value; }

  int Get(Point p) const { return cell_[p.row][p.col]; }

  void Rebuild() {
    for (int i = 1; i <= rows_; ++i) {
      for (int j = 1; j <= cols_; ++j) {
        sum_[i][j] = sum_[i - 1][j] + sum_[i][j - 1];
        sum_[i][j] -= sum_[i - 1][j - 1];
        sum_[i][j] += cell_[i][j];
      }
    }
  }

  int Count(Point a, Point b) const {
    const int top = std::min(a.row, b.row);
    const int bottom = std::max(a.row, b.row);
    const int left = std::min(a.col, b.col);
    const int right = std::max(a.col, b.col);
    int total = sum_[bottom][right];
    total -= sum_[top - 1][right];
    total -= sum_[bottom][left - 1];
    total += sum_[top - 1][left - 1];
    return total;
  }

 private:
  int rows_;
  int cols_;
  vector<vector<int>> cell_;
  vector<vector<int>> sum_;
};

class Game {
 public:
  Game(int rows, int cols, const vector<string>& board) : table_(rows, cols) {
    for (int i = 0; i < rows; ++i) {
      for (int j = 0; j < cols; ++j) {
        const char c = board[i][j];
        if (c == '.') continue;
        const Point here{i + 1, j + 1};
        table_.Set(here, 1);
        if (c != '*') AddTile(c - 'A', here);
      }
    }
    table_.Rebuild();
  }

  bool Finished() const { return alive_.empty(); }

  // The smallest letter that can go now, or -1.
  int NextMove() const {
    for (int id : alive_) {
      if (Connected(first_[id], second_[id])) {
        return id;
      }
    }
    return -1;
  }

  void Remove(int id) {
    table_.Set(first_[id], 0);
    table_.Set(second_[id], 0);
    table_.Rebuild();
    alive_.erase(id);
  }

 private:
  void AddTile(int id, Point p) {
    if (alive_.count(id) == 0) {
      first_[id] = p;
      alive_.insert(id);
    } else {
      second_[id] = p;
    }
  }

  // Occupied cells on a -> corner -> b. Both legs hold the corner.
  int OnRoute(Point a, Point corner, Point b) const {
    const int legs = table_.Count(a, corner) + table_.Count(corner, b);
    return legs - table_.Get(corner);
  }

  // A route is open when the two tiles are all that stands on it.
  bool Connected(Point a, Point b) const {
    const Point upper{a.row, b.col};
    const Point lower{b.row, a.col};
    if (OnRoute(a, upper, b) == 2) return true;
    if (OnRoute(a, lower, b) == 2) return true;
    return false;
  }

  SumTable table_;
  std::array<Point, 26> first_;
  std::array<Point, 26> second_;
  std::set<int> alive_;
};

}  // namespace

string solution(int m, int n, vector<string> board) {
  Game game(m, n, board);
  string result;
  while (!game.Finished()) {
    const int id = game.NextMove();
    if (id < 0) {
      return "IMPOSSIBLE";
    }
    game.Remove(id);
    result += static_cast<char>('A' + id);
  }
  return result;
}
