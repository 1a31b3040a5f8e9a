// Reads a table in CSV, TSV or Markdown by its header, which has a column named `board`.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/notation/raw_board.hpp"

namespace shisen::notation {

class TableReader {
 public:
  enum class Taken : std::uint8_t { nothing, header, row };

  explicit TableReader(const Rules& rules) : rules_(rules) {}

  /// Whether a header has been seen, and its table has not ended.
  bool is_open() const { return columns_.has_value(); }

  /// Takes the line if it is part of a table, and adds its board to `ready`. Throws ReadError.
  Taken take(const Line& line, std::deque<RawBoard>& ready);
  /// Throws ReadError if a quoted cell is still open.
  void end() const;

 private:
  struct Field {
    std::string text;
    Position position;
  };

  struct Record {
    std::vector<Field> fields;
    bool has_open_quote = false;
    bool has_open_bracket = false;
  };

  /// The indices of the columns that matter.
  struct Columns {
    char separator = ',';
    std::size_t count = 0;
    std::size_t board = 0;
    std::optional<std::size_t> rows;
    std::optional<std::size_t> cols;
    Strings names;
  };

  static Record split_record(std::string_view text, const Columns& columns, std::int64_t line);
  std::optional<Columns> header_in(const Line& line) const;
  bool take_row(const Columns& columns, const Line& line, std::deque<RawBoard>& ready);
  bool is_row(const Columns& columns, const Record& record, std::string_view text);
  RawBoard board_of(const Columns& columns, std::vector<Field> fields) const;

  Rules rules_;
  std::optional<char> stated_separator_;  ///< By a line such as "sep=;".
  std::optional<Columns> columns_;
  bool follows_a_row_ = false;
  std::string unfinished_;       ///< A row with a quoted cell that goes on in the next line.
  std::int64_t first_line_ = 0;  ///< Of the last header or row.
};

}  // namespace shisen::notation
