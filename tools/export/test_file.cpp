#include "tools/export/test_file.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "board/answer.hpp"
#include "tools/export/templates.hpp"

namespace shisen {
namespace {

constexpr std::string_view format_in_words =
    R"(A case is WIDTH CELLS : TURNS ANSWER ; and no answer means IMPOSSIBLE. Among the cells, a
number repeats the last cell so many times, and COUNT<BACK copies from so many cells back.
A comma parts two numbers. The board is run in TURNS of its eight ways to lie.)";

// Cells that repeat those from so far back.
struct Repeat {
  std::size_t count = 0;
  std::size_t back = 1;

  std::string text() const {
    return back == 1 ? fmt::to_string(count) : fmt::format("{}<{}", count, back);
  }
  std::ptrdiff_t saving() const { return std::ptrdiff_t(count) - std::ssize(text()); }
};

// Regular walls repeat within a few cells, or within a few rows.
Repeat best_repeat(std::string_view cells, std::size_t at, std::size_t width) {
  Repeat best;
  for (const std::size_t back :
       {1UL, 2UL, width, width + 1, width - 1, 2 * width, 3 * width, 4 * width, 6 * width}) {
    if (back == 0 || back > at) continue;
    Repeat repeat{0, back};
    while (at + repeat.count < cells.size() &&
           cells[at + repeat.count] == cells[at + repeat.count - back]) {
      ++repeat.count;
    }
    if (repeat.count > 1 && repeat.saving() > best.saving()) best = repeat;
  }
  return best;
}

// Java fills the array of lines in one method, which may have 64 KiB of code and needs 8 bytes for
// each line. So a large set gets longer lines, up to the longest string that MSVC takes.
std::size_t line_length_for(std::size_t bytes) {
  constexpr std::size_t usual_length = 96;
  constexpr std::size_t max_length = 16'000;
  constexpr std::size_t max_lines = 8'000;
  const std::size_t length = std::max(usual_length, bytes / max_lines + 1);
  if (length > max_length) throw Error("these boards are too large for one test file");
  return length;
}

}  // namespace

std::vector<Board> TestCase::boards() const {
  std::vector<Board> all{board};
  for (int turn = 1; turn < turns; ++turn) {
    all.push_back(turn % 2 == 1 ? transposed(all.back()) : flipped(all.back()));
  }
  return all;
}

std::span<const TestFormat> test_formats() {
  using namespace templates;
  static constexpr std::array all{
      TestFormat{"cpp", "shisen_test.cpp", "//", test_cpp_in},
      TestFormat{"java", "ShisenTest.java", "  //", test_java_in, runner_java_in},
      TestFormat{"junit", "SolutionTest.java", "  //", junit_java_in, runner_java_in},
      TestFormat{"python", "shisen_test.py", "#", test_py_in}};
  return all;
}

std::string packed(const TestCase& test) {
  const std::string cells = join(test.board.rows, "");
  const std::size_t width = test.board.rows[0].size();
  std::string text = fmt::to_string(width);
  for (std::size_t at = 0; at < cells.size();) {
    const Repeat repeat = best_repeat(cells, at, width);
    const std::string_view comma = is_digit(text.back()) ? "," : "";
    if (repeat.saving() > std::ssize(comma)) {
      text.append(comma).append(repeat.text());
      at += repeat.count;
    } else {
      text += cells[at++];
    }
  }
  return fmt::format("{}:{}{};", text, test.turns,
                     test.answer == impossible_text ? "" : test.answer);
}

std::string write_test_file(const TestFormat& format, std::span<const TestCase> cases,
                            const Rules& rules) {
  const std::string all = join(cases, "", packed);
  const std::size_t line_length = line_length_for(all.size());
  Strings lines;
  for (std::size_t at = 0; at < all.size(); at += line_length) {
    lines.push_back(fmt::format(" \"{}\",", all.substr(at, line_length)));
  }
  std::string text = fmt::format("{}{}", format.head, format.rest);
  text = replace_all(text, "IMPORTS", templates::imports_java_in);
  text = replace_all(text, "RULES", describe(rules));
  text = replace_all(text, "FORMAT",
                     join(split(format_in_words, '\n'), fmt::format("\n{} ", format.comment_mark)));
  return replace_all(text, "CASES", join(lines, "\n"));
}

}  // namespace shisen
