// Reads a table in CSV, TSV or Markdown by its header, which has a column named `board`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tools/notation/raw_board.hpp"

namespace shisen::notation {

class TableReader {
 public:
  enum class Taken : std::uint8_t { nothing, header, row };

  TableReader(const Rules& rules, BoardSink sink) : rules_(rules), sink_(std::move(sink)) {}

  /// Whether a header has been seen, and its table has not ended.
  bool is_open() const { return !header_.names.empty(); }

  /// Takes the line if it is part of a table. Throws ReadError.
  Taken take(const Line& line);
  /// Throws ReadError if a quoted cell is still open.
  void end() const;

 private:
  struct Header {
    char separator = ',';
    std::size_t board_column = 0;
    Strings names;  ///< As `plain_name` gives them.
  };

  /// The cells of a row, which may be unfinished.
  struct Record {
    std::vector<Excerpt> cells;
    bool has_open_quote = false;
    bool has_open_bracket = false;
  };

  static Record split_record(std::string_view text, const Header& header, std::int64_t line);
  std::optional<Header> header_in(const Line& line) const;
  bool take_row(const Line& line);
  bool is_row_with_a_mark(const Record& record, std::string_view text) const;
  bool is_row(const Record& record, std::string_view text);
  RawBoard board_of(std::vector<Excerpt> cells) const;

  Rules rules_;
  BoardSink sink_;
  std::string separators_ = "\t,;|";  ///< Those that a header may have. A line "sep=;" leaves one.
  Header header_;
  bool follows_a_row_ = false;
  std::string unfinished_;       ///< A row with a quoted cell that goes on in the next line.
  std::int64_t first_line_ = 0;  ///< Of the last header or row.
};

}  // namespace shisen::notation
