// A random board, written in any notation amid random other code, reads back the same.

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <random>
#include <string>
#include <vector>

#include "tests/board/read_all.hpp"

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

// In a pattern, ROW stands for a row and INDEX for its number.
std::string each_row(const Board& board, const std::string& pattern, std::string_view between) {
  int index = 0;
  return join(board.rows, between, [&](const std::string& row) {
    return replace_all(replace_all(pattern, "INDEX", std::to_string(index++)), "ROW", row);
  });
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
      {"$cells", cell_by_cell(board, "[", "]")},
      {"$push_back", each_row(board, "b.push_back(\"ROW\");", "\n")},
      {"$add", each_row(board, "b.add(\"ROW\");  // row INDEX", "\n")},
      {"$append", each_row(board, "b.append('ROW')", "\n")},
      {"$plus", each_row(board, "b += ['ROW']", "\n")},
      {"$set", each_row(board, "b[INDEX] = \"ROW\";", " ")}};
  for (const auto& [mark, text] : marks) notation = replace_all(notation, mark, text);
  return notation;
}

using Texts = std::vector<std::string>;

struct SourceForms {
  Texts headers;  ///< Of the block round each board.
  std::string footer;
  Texts boards;
  Texts others;
};

const std::vector<SourceForms>& source_forms() {
  static const std::vector<SourceForms> forms{
      {.headers = {"int main() {", "TEST(Shisen, Case)\n{", "for (int k = 0; k < 2; ++k) {"},
       .footer = "}",
       .boards = {"vector<string> board = {$quoted};",
                  "const std::vector<std::string> b{\n$tall\n};",
                  R"(EXPECT_EQ(solution($m, $n, {$quoted}), "AB") << "why";)",
                  "vector<string> b;\nb.reserve($m);\n$push_back", "string b[$m];\n$set",
                  "char grid[$m][$n] = {$braced_cells};",
                  "cases.push_back({$m, $n, {$quoted}, \"A\"});"},
       .others = {"#include <vector>", "// it's {\"ZZ\"}", "/* b.push_back(\"ZZ\");\n   don't */",
                  "int dx[] = {0, 1, 0, -1}, big = 1'000;", "if (c == '\"' || c == '.') ++seen;",
                  "while (!q.empty())\n  q.pop();", R"(puts(ok ? "PASS" : "FAIL");)",
                  "sort(v.begin(), v.end(), [](int x, int y) {\n  return x < y;\n});",
                  "const char* text = R\"(it's\n{\"ZZ\"})\";",
                  "struct P {\n public:\n  int r, c;\n};"}},
      {.headers = {"@Test\nvoid test() throws Exception {",
                   "public static void main(String[] args) {"},
       .footer = "}",
       .boards =
           {"String[] board = new String[] {$quoted};", "var b = List.of($quoted);",
            "assertEquals(\"AB\", new Solution().solution($m, $n,\n  new String[]{$quoted}));",
            "List<String> b = new ArrayList<>();\n$add", "String[] b = new String[$m];\n$set",
            "val b = arrayOf($quoted)"},
       .others = {"import java.util.*;", "/**\n * Kim's test.\n */",
                  R"(String[] answers = {"AB", "BA"};)",
                  "for (char c = 'A'; c <= 'Z'; c++) {\n  sb.append(c).append(\", \");\n}",
                  "try {\n  run();\n} catch (Exception e) {\n  fail(\"no\");\n}",
                  "names.stream()\n  .map(x -> x + \"!\")\n  .forEach(System.out::println);"}},
      {.headers = {"def test_case(self):", "if __name__ == '__main__':", "for k in range(2):"},
       .boards = {"board = [$quoted]", "b: list[str] = [\n$tall\n]", "m, n, b = $m, $n, ($tall)",
                  "assert solution($m, $n, [$quoted]) == 'AB', 'why'", "b = []\n$append",
                  "b = []\n$plus", "b = [None] * $m\n$set", "grid = [$cells]",
                  "cases = [($m, $n, [$quoted], 'A')]"},
       .others = {"import sys", "# it's ['ZZ']", "\"\"\"Kim's test.\n\nb = ['ZZ']\n\"\"\"",
                  "half = max(1, total // 2)",
                  "for i in range(n // 2):\n  if i:\n    continue\n  pass",
                  "steps = {'up': (-1, 0), 'down': (1, 0)}", "print(f'{name}: done', end='')",
                  "try:\n  run()\nexcept ValueError:\n  ..."}}};
  return forms;
}

TEST(Notations, ABoardReadsBackFromAmidOtherCode) {
  for (unsigned seed = 0; seed < 600; ++seed) {
    Dice dice(seed);
    const SourceForms& forms = dice.pick(source_forms());
    const auto other_code = [&] {
      std::string code;
      for (int count = dice.below(3); count > 0; --count) code += dice.pick(forms.others) + "\n";
      return code;
    };
    std::string text;
    Texts boards;
    for (int count = 1 + dice.below(3); count > 0; --count) {
      const Board board = any_board(dice);
      boards.push_back(as_slashes(board));
      std::string body = other_code();
      body += written_in(dice.pick(forms.boards), board) + "\n";
      body += other_code();
      if (dice.below(2) == 0) {
        body = fmt::format("{}\n  {}\n{}\n", dice.pick(forms.headers),
                           replace_all(body, "\n", "\n  "), forms.footer);
      }
      text += other_code() + body;
    }
    ASSERT_EQ(read_all(text), join(boards, " ")) << "seed " << seed << ":\n" << text;
  }
}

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
                        "b.clear();\n$push_back",
                        "```python\nb = []\n$append\n```"};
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
