// Reads boards in every notation of docs/boards.md.
#pragma once

#include <deque>
#include <exception>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/notation/array_parser.hpp"
#include "tools/notation/judge_reader.hpp"
#include "tools/notation/line_reader.hpp"
#include "tools/notation/raw_board.hpp"
#include "tools/notation/statement_reader.hpp"
#include "tools/notation/table_reader.hpp"

namespace shisen {

/// Reads boards one at a time, in constant memory. It takes sizes, rows and titles itself, and
/// hands each other line to the reader of its notation.
class BoardReader {
 public:
  /// `name` is how errors refer to the input, which must outlive the reader.
  BoardReader(std::istream& input, std::string name, const Rules& rules = judge_rules);

  /// The next legal board, or nothing at the end. Throws ReadError (with name, line and column) at
  /// bad input, once every board before it has been returned, and at input with no board at all.
  std::optional<BoardEntry> next();

  /// The one board of a table's cell, which begins at that position in its file. Throws ReadError.
  static BoardEntry read_one(const std::string& cell, Position at, const Rules& rules);

  /// Optional: a board that is no longer needed, whose memory the next may use.
  void recycle(Board board) { spare_ = std::move(board); }

 private:
  /// A line that was passed over, and the number of cells it would have had as a row.
  struct Skipped {
    Position position;
    int width = 0;
  };

  std::optional<BoardEntry> next_entry();
  void read_line();
  void take(const notation::Line& line);
  bool continue_notation(const notation::Line& line);
  bool begin_notation(const notation::Line& line);
  bool take_table(const notation::Line& line);
  void take_words_or_cells(const notation::Line& line);
  void take_size(const notation::Line& line, const std::vector<std::string_view>& numbers);
  void take_plain_board(Size size, std::int64_t first_line);
  void leave_rows();
  void give_out_found();
  void take_cells(const notation::Line& line, std::string_view text);
  void take_row(notation::RawRow row, int empty_fields);
  void skip(const notation::Line& line);
  void refuse_lone_word_or_number() const;
  bool awaits_rows() const;
  void end_board();
  void end_input();

  notation::LineReader lines_;
  std::string name_;
  Rules rules_;

  std::deque<notation::RawBoard> found_;  ///< By the next four, in the current line.
  notation::ArrayParser arrays_;
  notation::TableReader table_{rules_};
  notation::StatementReader code_{found_};
  notation::JudgeReader judge_text_{found_};

  std::deque<notation::RawBoard> ready_;
  std::optional<BoardEntry> plain_;  ///< Comes after the ready ones.
  Board spare_;
  std::exception_ptr error_;  ///< Thrown when the ready boards are gone.
  bool at_end_ = false;
  bool any_board_ = false;
  bool is_in_a_cell_ = false;  ///< Where no other table can begin.

  notation::RawBoard open_;  ///< The board whose rows are being read.
  int open_empty_fields_ = 0;
  std::optional<notation::StatedSize> lone_number_;  ///< m, when n is on the next line.
  std::optional<Position> title_;                    ///< Has had no board under it yet.
  std::optional<Position> lone_word_;                ///< Is a title only if no row follows.
  std::optional<Skipped> skipped_;
};

}  // namespace shisen
