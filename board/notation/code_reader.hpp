// Reads the boards that pasted code builds and tests, statement by statement.
#pragma once

#include "board/notation/code_text.hpp"
#include "board/notation/judge_text.hpp"
#include "board/notation/variables.hpp"

namespace shisen::notation {

/// Follows variables and assertions, and leaves every array to an ArrayParser. Throws ReadError.
class CodeReader {
 public:
  /// `overflow` takes over a list that is too long to hold, or that is never closed.
  CodeReader(std::deque<Draft>& ready, std::optional<StatedSize>& size, ArrayParser& overflow)
      : ready_(&ready), overflow_(&overflow), variables_(ready, size) {}

  bool active() const { return active_; }
  bool accepts(const Line& line);
  void feed(const Line& line);
  /// Gives out every board that waits.
  void end(bool other_notation_follows = false);
  /// After an error, gives out the boards that were whole before it.
  void keep_earlier_boards();

 private:
  bool continues(const Line& line) const;
  void run_held();
  void run(Code code);
  void assign_all(Code code, Code target);
  void assign(std::string_view name, Code value);
  void add_rows(Code code);
  Draft& list_named(std::string_view name, const Lexeme& at, bool by_index);
  void evaluate(std::string_view name, Code code);
  std::deque<Draft> boards_of(Code code);
  std::deque<Draft> parse_array(Code code);
  void carry_argument(Code code, Role role, Draft& board);
  Code list_in(Code code);
  Variable* variable_at(const Lexeme& item);

  std::deque<Draft>* ready_;
  ArrayParser* overflow_;
  Variables variables_;
  JudgeText judge_;
  CodeText held_;
  std::deque<Draft> parsed_;  ///< Of the array that is being read.
  bool active_ = false;
  bool awaits_block_ = false;
  std::string in_doubt_;  ///< The list that the statement at hand may be meant to change.
};

}  // namespace shisen::notation
