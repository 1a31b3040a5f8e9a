// One source file that holds test cases and runs them, and needs nothing from shisen.
#pragma once

#include <span>

#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

/// The number of ways to lay a board down, by transposing and flipping it.
inline constexpr int all_turns = 8;

struct TestCase {
  std::string name;
  Board board;
  std::string answer;
  /// A test file runs it in so many of those ways. The second is the transposed board.
  int turns = 1;

  /// What a test file runs for it, in order.
  std::vector<Board> boards() const;
};

struct TestFormat {
  std::string_view name;
  std::string_view file_name;
  std::string_view comment_mark;
  /// The templates in templates/ that make up the file. The second may be empty.
  std::string_view head;
  std::string_view rest;
};

std::span<const TestFormat> test_formats();

/// As a test file holds it, such as `100A.9997A:2A;`. Each file explains the form.
std::string packed(const TestCase& test);

std::string write_test_file(const TestFormat& format, std::span<const TestCase> cases,
                            const Rules& rules);

}  // namespace shisen
