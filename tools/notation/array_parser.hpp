// Reads boards that are written as data: JSON, or a row of the judge's table.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tools/notation/given_answer.hpp"
#include "tools/notation/raw_board.hpp"
#include "tools/notation/tokens.hpp"

namespace shisen::notation {

/// Reads arrays of rows or of cells, at any depth. Two numbers before an array are its size, and a
/// word after it is its answer; in a JSON object, the keys say which is which. Throws ReadError.
class ArrayParser {
 public:
  explicit ArrayParser(BoardSink sink) : sink_(std::move(sink)) {}

  void feed(const Line& line);
  /// Whether a bracket is open, so that the next line belongs here too.
  bool is_open() const { return brackets_.any_open(); }
  /// Throws if a bracket is open.
  void end() const { brackets_.require_closed(); }

 private:
  /// What has been seen inside one pair of brackets, or outside any.
  struct Level {
    char bracket = 0;
    Position start;
    bool is_ignored = false;  ///< Inside the value of a key that is not about boards.
    bool has_keys = false;
    std::string key;        ///< Of the next value.
    std::string outer_key;  ///< The nearest key outside these brackets.
    bool has_had_board = false;
    std::optional<Position> object_without_board;  ///< An error if this list has boards too.
    std::vector<Token> words;                      ///< Without a key: rows, cells or an answer.
    std::vector<Excerpt> numbers;                  ///< Without a key: the size of the next board.
    std::optional<Excerpt> stated_rows, stated_cols;
    std::vector<NamedValue> values;  ///< Those that may be the answer.
    RawBoard grid;                   ///< Rows that were given as lists of single cells.
    std::optional<RawBoard> board;   ///< The last one, whose answer may still follow.
  };

  void read_token(const Token& token);
  bool read_key(std::string_view word);
  void open(const Token& bracket);
  void close();
  void add_number(Excerpt number);
  void add_word(Token word);
  void add_value(NamedValue value);
  void add_list(const Level& list);
  void add_board(RawBoard board);
  static std::optional<RawBoard> take_board(Level& level);

  BoardSink sink_;
  Tokenizer tokenizer_;
  Brackets brackets_;
  std::vector<Level> levels_;
};

}  // namespace shisen::notation
