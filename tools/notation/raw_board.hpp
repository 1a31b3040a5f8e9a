// A board while it is being read, which remembers where each cell was typed.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/board.hpp"
#include "board/rules.hpp"
#include "tools/notation/line_reader.hpp"
#include "tools/support/text.hpp"

namespace shisen {

/// A board as read from a file.
struct BoardEntry {
  Board board;
  Position position;                  ///< Of its first cell.
  std::optional<std::string> answer;  ///< If the file gave one.
};

}  // namespace shisen

namespace shisen::notation {

/// What may stand for a cell in a file: letters of either case, '.' and '*'.
constexpr bool is_cell_character(char c) { return is_tile(c) || is_terrain(c); }

/// A row that remembers where its cells were typed.
class RawRow {
 public:
  explicit RawRow(Position start, std::string cells = {})
      : cells_(std::move(cells)), start_(start) {}

  /// Throws ReadError if the text, a part of the line, holds anything but cells.
  void append(const Line& line, std::string_view part);
  void append(const RawRow& more);

  const std::string& cells() const { return cells_; }
  std::string take_cells() { return std::move(cells_); }
  Position position_of(int col) const;

 private:
  /// Cells from `col` on were typed side by side, beginning at `start`.
  struct Stretch {
    int col = 0;
    Position start;
  };

  void append(std::string_view cells, Position at);

  std::string cells_;
  Position start_;
  std::vector<Stretch> later_stretches_;
};

/// The size that the input gives for a board, which its rows must then have.
struct StatedSize {
  Size size;
  Position position;
};

/// Both throw ReadError unless each side is a number within the limit.
int parse_side(const Excerpt& digits);
StatedSize parse_size(const Excerpt& rows, const Excerpt& cols);

/// A board in any notation, not yet validated.
struct RawBoard {
  std::vector<RawRow> rows;
  std::optional<StatedSize> stated;
  std::optional<std::string> answer;

  /// Throws ReadError past the limit on rows.
  void add(RawRow row);
};

/// Takes each board that the reader of a notation has completed.
using BoardSink = std::function<void(RawBoard)>;

/// Validates a board that has a row or a stated size. Throws ReadError at the place of a defect.
BoardEntry validated(RawBoard raw, const Rules& rules);

}  // namespace shisen::notation
