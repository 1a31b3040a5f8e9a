// Tells code from the other notations, and cuts it into statements.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "board/notation/tokens.hpp"

namespace shisen::notation {

/// Whether a line is code, and not a title, rows, or an array by itself.
bool starts_code(const Line& line);
bool is_loop_or_condition(const Token& token);
/// Whether it is a word such as `if` or `return`, which names no variable, type or function.
bool is_keyword(const Token& token);

/// Gathers lines into statements. The header of a block, such as `if (x) {`, is a statement, and so
/// is the brace that closes it. Throws ReadError.
class StatementSplitter {
 public:
  /// `visit` gets each statement. None is empty, and its tokens last only for the call.
  explicit StatementSplitter(std::function<void(Tokens)> visit) : visit_(std::move(visit)) {}

  /// Whether the line belongs to the code that has been fed so far.
  bool goes_on_with(const Line& line) const;
  /// Whether a bracket, a comment or a string is open, or an operand is missing.
  bool needs_more() const;
  Tokens unfinished() const { return statement_; }
  void feed(const Line& line);
  void end();

 private:
  struct StoredLine {
    std::string text;
    std::string original;
    Line line;
  };

  const Line& store(const Line& line);
  bool opens_block(const Token& token) const;
  void end_statement();

  std::function<void(Tokens)> visit_;
  Tokenizer tokenizer_;
  Brackets brackets_;
  std::deque<StoredLine> lines_;  ///< What the tokens of the statement point into.
  std::size_t stored_bytes_ = 0;
  std::vector<Token> statement_;
  bool may_have_ended_ = false;  ///< At a line end, with no token since.
};

}  // namespace shisen::notation
