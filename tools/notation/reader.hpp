// Reads boards in every notation of docs/boards.md.
#pragma once

#include <deque>
#include <exception>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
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

  /// The one board in a cell of a table. Throws ReadError.
  static BoardEntry read_cell(const notation::Excerpt& cell, const Rules& rules);

  /// Optional: a board that is no longer needed, whose memory the next may use.
  void recycle(Board board) { spare_ = std::move(board); }

 private:
  /// A line that was passed over, and the number of cells it would have had as a row.
  struct Skipped {
    Position position;
    int width = 0;
  };

  std::optional<BoardEntry> next_entry();
  std::optional<BoardEntry> take_plain_board();
  void read_line();
  void take(const notation::Line& line);
  bool continue_notation(const notation::Line& line);
  bool begin_notation(const notation::Line& line);
  bool take_table(const notation::Line& line);
  void take_words_or_cells(const notation::Line& line);
  void take_size(const notation::Line& line, const std::vector<std::string_view>& numbers);
  void take_cells(const notation::Line& line, std::string_view text);
  void take_row(notation::RawRow row, int indent);
  void skip(const notation::Line& line);
  void refuse_lone_word_or_number() const;
  bool awaits_rows() const;
  void add_board(notation::RawBoard board);
  void end_board();
  void end_rows();
  void leave_rows();
  void end_input();

  notation::LineReader lines_;
  std::string name_;
  Rules rules_;
  bool is_in_a_cell_ = false;  ///< A table's cell cannot hold another table.

  // The readers of the other notations, which hand their boards to `add_board`.
  notation::BoardSink sink_ = [this](notation::RawBoard board) { add_board(std::move(board)); };
  notation::ArrayParser arrays_{sink_};
  notation::TableReader table_{rules_, sink_};
  notation::StatementReader code_{sink_};
  notation::JudgeReader judge_text_{sink_};

  notation::RawBoard open_;   ///< The board whose rows are being read.
  int first_row_indent_ = 0;  ///< How many empty spreadsheet cells stand before its first row.
  std::deque<notation::RawBoard> ready_;  ///< Complete boards that `next` has not yet returned.
  std::exception_ptr error_;              ///< Is thrown once they have all been returned.
  bool at_end_ = false;
  bool has_found_a_board_ = false;
  Board spare_;  ///< From `recycle`.

  // Lines that have been passed over, and that are errors if the wrong thing follows.
  std::optional<Position> title_;  ///< A title or a header. A board must follow.
  std::optional<Position>
      lone_word_;                   ///< Such as "Abc". No row may follow: it could be one itself.
  std::optional<Skipped> skipped_;  ///< A comment or a title. No row of its width may follow.
  std::optional<notation::StatedSize> lone_number_;  ///< The rows. The columns must follow.
};

}  // namespace shisen
