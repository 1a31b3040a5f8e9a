// A board while it is being read, which remembers where each cell was typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "board/board.hpp"
#include "board/rules.hpp"
#include "tools/notation/line_reader.hpp"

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
  explicit RawRow(Position start) : start_(start) {}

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

struct StatedSize {
  Size size;
  Position position;
};

/// Throws ReadError unless the digits are a side within the limit.
int parse_side(std::string_view digits, Position at);

/// A board in any notation, not yet validated.
struct RawBoard {
  std::vector<RawRow> rows;
  std::optional<StatedSize> stated;
  std::optional<std::string> answer;

  /// Throws ReadError past the limit on rows.
  void add(RawRow row);
};

/// Validates a board that has a row or a stated size. Throws ReadError at the place of a defect.
BoardEntry validated(RawBoard raw, const Rules& rules);

}  // namespace shisen::notation
