// A random board, written in any notation, reads back the same.

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <random>
#include <string>
#include <vector>

#include "tests/tools/notation/read_all.hpp"

namespace shisen {
namespace {

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  int below(std::size_t bound) { return static_cast<int>(engine_() % bound); }
  template <typename Item>
  const Item& pick(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

 private:
  std::mt19937 engine_;
};

Board any_board(Dice& dice) {
  const Size size{1 + dice.below(5), 2 + dice.below(5)};
  const int pairs = 1 + dice.below(size.area() / 2);
  const int first_letter = dice.below(letter_count);
  std::string cells;
  for (int i = 0; i < pairs; ++i) cells.append(2, letter_at((first_letter + i) % letter_count));
  while (std::ssize(cells) < size.area()) cells += dice.below(3) == 0 ? wall_cell : empty_cell;
  for (int i = size.area() - 1; i > 0; --i) std::swap(cells[i], cells[dice.below(i + 1)]);
  Board board = Board::filled(size, empty_cell);
  for (int i = 0; i < size.area(); ++i) board[size.cell(i)] = cells[i];
  return board;
}

// In a pattern, ROW stands for a row.
std::string each_row(const Board& board, const std::string& pattern, std::string_view between) {
  return join(board.rows, between,
              [&](const std::string& row) { return replace_all(pattern, "ROW", row); });
}

std::string cell_by_cell(const Board& board, std::string_view open, std::string_view close) {
  return join(board.rows, ",\n", [&](const std::string& row) {
    return fmt::format("{}'{}'{}", open, fmt::join(row, "', '"), close);
  });
}

// In a notation, $m and $n stand for the size, and the other marks for the rows in some form.
std::string written_in(std::string notation, const Board& board) {
  const std::vector<std::pair<std::string, std::string>> marks{
      {"$m", std::to_string(board.size().rows)},
      {"$n", std::to_string(board.size().cols)},
      {"$lines", each_row(board, "ROW", "\n")},
      {"$slashes", as_slashes(board)},
      {"$bare", each_row(board, "ROW", ", ")},
      {"$quoted", each_row(board, "\"ROW\"", ", ")},
      {"$tall", each_row(board, "\"ROW\",", "\n")},
      {"$braced_cells", cell_by_cell(board, "{", "}")},
      {"$cells", cell_by_cell(board, "[", "]")}};
  for (const auto& [mark, text] : marks) notation = replace_all(notation, mark, text);
  return notation;
}

using Texts = std::vector<std::string>;

TEST(Notations, AnyNotationMayFollowAnyOther) {
  const Texts notations{"$m $n\n$lines",
                        "$lines",
                        "$slashes",
                        "Case 1:\n$lines",
                        "[$quoted]",
                        "[\n$tall\n]",
                        "[$bare]",
                        "[$cells]",
                        "$m, $n, [$quoted]",
                        "| $m | $n | [$quoted] |",
                        R"({"board": [$quoted]})",
                        "입력값 〉 $m, $n, [$quoted]",
                        "solution($m, $n, {$quoted});",
                        "board = [$quoted]",
                        "char grid[$m][$n] = {$braced_cells};",
                        "const std::vector<std::string> b{\n$tall\n};",
                        "```python\nm, n, b = $m, $n, ($tall)\n```"};
  for (unsigned seed = 0; seed < 600; ++seed) {
    Dice dice(seed);
    std::string text;
    Texts boards;
    for (int count = 0; count < 3; ++count) {
      const Board board = any_board(dice);
      boards.push_back(as_slashes(board));
      text += written_in(dice.pick(notations), board) + "\n\n";
    }
    ASSERT_EQ(read_all(text), join(boards, " ")) << "seed " << seed << ":\n" << text;
  }
}

}  // namespace
}  // namespace shisen
