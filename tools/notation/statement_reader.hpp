// Reads a board from one pasted statement of C++, Java, Kotlin or Python.
#pragma once

#include <utility>
#include <vector>

#include "tools/notation/tokens.hpp"

namespace shisen::notation {

/// Whether a line is code, and not a title, rows, or an array by itself.
bool starts_code(const Line& line);

/// A statement has one list of rows, which it names, passes to `solution`, or tests against an
/// answer. Any other code could change the board, or expect an answer, so it throws ReadError.
class StatementReader {
 public:
  explicit StatementReader(BoardSink sink) : sink_(std::move(sink)) {}

  bool is_open() const { return !tokens_.empty() || !named_.empty(); }
  /// Whether the line goes on with the statement before it.
  bool goes_on_with(const Line& line) const;
  void feed(const Line& line);
  /// At the end of the code.
  void end();

 private:
  void end_statement();

  BoardSink sink_;
  Tokenizer tokenizer_;
  Brackets brackets_;
  std::vector<Token> tokens_;
  /// Boards that were given a name. They wait, since code that changes them may follow.
  std::vector<RawBoard> named_;
};

}  // namespace shisen::notation
