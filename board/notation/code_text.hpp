// Holds lines of code until their statements are whole.
#pragma once

#include "board/notation/array_parser.hpp"
#include "board/notation/lexemes.hpp"

namespace shisen::notation {

struct CodeText {
  /// Throws ReadError at a quote or a comment that is not closed.
  void add(const Line& line);

  std::deque<std::string> texts;  ///< What the lines and the lexemes point into.
  std::deque<Line> lines;
  std::vector<std::vector<Lexeme>> statements{1};  ///< Some may be empty.
  std::size_t bytes = 0;
  int depth = 0;  ///< Of brackets, but not of blocks.
};

/// Lets the parser read a part of the code as it was typed.
void feed_code(Code code, ArrayParser& parser, std::deque<Draft>& boards);

}  // namespace shisen::notation
