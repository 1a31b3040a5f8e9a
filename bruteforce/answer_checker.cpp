// It has no masks, and shares no code with the oracles or the solvers.

#include "bruteforce/answer_checker.hpp"

#include <algorithm>
#include <array>

namespace shisen {
namespace {

// A board on which only the walls and some of the pairs stand.
class Position {
 public:
  Position(const Rows& rows, const Rules& rules, std::span<const Move> pairs)
      : rows_(rows), size_(size_of(rows)), rules_(rules) {
    stands_[wall_cell] = true;
    for (const Move pair : pairs) stands_[at(pair.from)] = true;
  }

  bool connects(Move pair) const { return joins(pair.from, pair.to, rules_.bends); }
  void remove(Move pair) { stands_[at(pair.from)] = false; }

 private:
  unsigned char at(Cell cell) const { return rows_[cell.row][cell.col]; }

  bool is_open(Cell cell) const {
    if (size_.contains(cell)) return !stands_[at(cell)];
    return rules_.ring &&
           Size{size_.rows + 2, size_.cols + 2}.contains({cell.row + 1, cell.col + 1});
  }

  // The two cells lie in one row or in one column.
  bool is_open_between(Cell from, Cell to) const {
    const auto sign = [](int number) { return std::clamp(number, -1, 1); };
    const Cell step{sign(to.row - from.row), sign(to.col - from.col)};
    Cell cell{from.row + step.row, from.col + step.col};
    while (cell != to && is_open(cell)) cell = {cell.row + step.row, cell.col + step.col};
    return cell == to;
  }

  bool bends_at(Cell from, Cell corner, Cell to) const {
    return is_open(corner) && is_open_between(from, corner) && is_open_between(corner, to);
  }

  bool joins_with_one_bend(Cell from, Cell to) const {
    if (from.row == to.row || from.col == to.col) return is_open_between(from, to);
    return bends_at(from, {from.row, to.col}, to) || bends_at(from, {to.row, from.col}, to);
  }

  bool joins(Cell from, Cell to, int bends) const {
    if (bends == 0 && from.row != to.row && from.col != to.col) return false;
    if (joins_with_one_bend(from, to)) return true;
    if (bends < 2) return false;
    for (const Cell step : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
      for (Cell bend{from.row + step.row, from.col + step.col}; is_open(bend);
           bend = {bend.row + step.row, bend.col + step.col}) {
        if (joins_with_one_bend(bend, to)) return true;
      }
    }
    return false;
  }

  const Rows& rows_;
  Size size_;
  Rules rules_;
  std::array<bool, 256> stands_{};  ///< For each character.
};

// In alphabetical order.
std::vector<Move> pairs_on(const Rows& rows) {
  std::array<Move, max_kinds> by_letter{};
  for (int row = 0; row < std::ssize(rows); ++row) {
    const std::string_view cells = rows[row];
    if (std::ranges::max(cells) < 'A') continue;
    for (int col = 0; col < std::ssize(cells); ++col) {
      if (cells[col] < 'A') continue;
      Move& pair = by_letter[letter_index(cells[col])];
      pair = {pair.to, {row, col}};
    }
  }
  std::vector<Move> pairs(by_letter.begin(), by_letter.end());
  std::erase(pairs, Move{});
  return pairs;
}

}  // namespace

OracleIsWrong::OracleIsWrong(const Board& board, const Rules& rules, const Answer& tuned,
                             std::string_view objection)
    : std::logic_error(
          fmt::format("this is a bug in shisen, and says nothing about your solution: the oracle "
                      "answers {}, but {}, with {}, on {}",
                      tuned.text(), objection, describe(rules), as_slashes(board))) {}

bool is_certificate(const Rows& rows, const Rules& rules, std::span<const Move> pairs) {
  const auto is_pair = [&](Move pair) {
    const auto [from, to] = pair;
    return from != to && size_of(rows).contains(from) && size_of(rows).contains(to) &&
           is_tile(rows[from.row][from.col]) && rows[from.row][from.col] == rows[to.row][to.col];
  };
  if (pairs.empty() || !std::ranges::all_of(pairs, is_pair)) return false;
  const Position position(rows, rules, pairs);
  return std::ranges::none_of(pairs, [&](Move pair) { return position.connects(pair); });
}

bool is_the_answer(const Rows& rows, const Rules& rules, const Answer& answer) {
  std::vector<Move> pairs = pairs_on(rows);
  Position position(rows, rules, pairs);
  std::string order;
  while (!pairs.empty()) {
    const auto first =
        std::ranges::find_if(pairs, [&](Move pair) { return position.connects(pair); });
    if (first == pairs.end()) return answer.outcome == Outcome::impossible;
    order += rows[first->from.row][first->from.col];
    position.remove(*first);
    pairs.erase(first);
  }
  return answer.is_cleared() && answer.order == order;
}

}  // namespace shisen
