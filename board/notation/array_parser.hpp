// Reads boards that are written as arrays in a program or in JSON.
#pragma once

#include <deque>
#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "board/notation/array_tokens.hpp"
#include "board/notation/draft.hpp"

namespace shisen::notation {

/// Finds boards among brackets: arrays of rows or of cells, calls of `solution`, table rows and
/// JSON objects. A board rises through the brackets that enclose it, collecting a size from the
/// numbers before it and an answer from the word behind it.
class ArrayParser {
 public:
  /// Reads one more line, adding the boards that it completes. Throws ReadError.
  void feed(const Line& line, std::deque<Draft>& boards);

  /// Where the outermost bracket that is still open stands.
  std::optional<Position> open_bracket() const;

 private:
  /// A word that may turn out to be a row, so its error waits until then.
  struct Word {
    DraftRow row;
    std::string text;
    std::exception_ptr error;
  };
  struct Number {
    std::string digits;
    Position position;
  };
  /// What has been seen inside one pair of brackets, or outside any.
  struct Frame {
    char bracket = 0;
    Position start;
    bool foreign = false;  ///< Inside the value of a key that is not about boards.
    bool keyed = false;
    std::string key;
    std::vector<Word> words;
    std::vector<Number> numbers;
    std::optional<Number> stated_rows, stated_cols;
    std::optional<std::string> answer;
    Draft grid;  ///< Rows that were given as lists of single cells.
    std::optional<Draft> board;
  };

  void open(const Line& line, const Token& token);
  void close(const Line& line, const Token& token);
  void add_number(const Line& line, const Token& token);
  void add_word(const Line& line, const Token& token);
  void add_list(Frame& list);
  void add_board(Draft board);
  static std::optional<Draft> take_board(Frame& frame);
  void end_statement();

  std::vector<Frame> frames_;
  std::deque<Draft>* boards_ = nullptr;
};

}  // namespace shisen::notation
