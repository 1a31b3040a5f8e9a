#include "tools/cli/present/drawing.hpp"

#include <algorithm>

#include "base/translate.hpp"
#include "tools/support/text.hpp"

namespace shisen::cli {
namespace {

constexpr int widest_spaced_board = 30;
constexpr std::size_t page_width = 96;

bool is_small(const Board& board) {
  return std::max(board.size().rows, board.size().cols) <= widest_spaced_board;
}

// A board to draw on, with room for the ring if routes may use it.
class Picture {
 public:
  Picture(const Board& board, bool ring)
      : margin_(ring ? 1 : 0),
        pitch_(is_small(board) ? 2 : 1),
        lines_(board.size().rows + 2 * margin_,
               std::string((board.size().cols + 2 * margin_ - 1) * pitch_ + 1, ' ')) {
    for (int position = 0; position < board.size().area(); ++position) {
      at(board.size().cell(position)) = board[board.size().cell(position)];
    }
  }

  // Only over what is empty: where routes share a picture, tiles stay in sight.
  void trace(const Route& route) {
    const auto mark = [](char& place, char sign) { place = is_tile(place) ? place : sign; };
    const auto points = route.waypoints();
    for (std::size_t leg = 1; leg < points.size(); ++leg) {
      const auto [low, high] = std::minmax(points[leg - 1], points[leg]);
      for (int row = low.row + 1; row < high.row; ++row) mark(at({row, low.col}), '|');
      if (low.row != high.row) continue;
      for (char* place = &at(low) + 1; place < &at(high); ++place) mark(*place, '-');
    }
    for (const Cell bend : points.subspan(1, route.bends)) mark(at(bend), '+');
  }

  const Strings& lines() const { return lines_; }

 private:
  char& at(Cell cell) {
    return lines_[cell.row + margin_][static_cast<std::size_t>(cell.col + margin_) * pitch_];
  }

  int margin_;
  int pitch_;
  Strings lines_;
};

std::string side_by_side(const std::vector<Strings>& frames) {
  const std::size_t width = std::max<std::size_t>(frames[0].back().size(), 6) + 4;
  const std::size_t across = std::max<std::size_t>(page_width / width, 1);
  std::string text;
  for (std::size_t first = 0; first < frames.size(); first += across) {
    for (std::size_t line = 0; line < frames[0].size(); ++line) {
      text += "\n  ";
      for (std::size_t i = first; i < std::min(first + across, frames.size()); ++i) {
        text += fmt::format("{:<{}}", frames[i][line], width);
      }
      while (text.ends_with(' ')) text.pop_back();
    }
    text += '\n';
  }
  return text;
}

// A board is drawn once for each move if it is small or its tiles fall; otherwise once, with every
// route.
std::string draw_steps(Field& field, const std::vector<Step>& steps) {
  const bool ring = field.rules().ring;
  const bool has_frames = is_small(field.board()) || field.rules().gravity;
  std::vector<Strings> frames;
  Picture all(field.board(), ring);
  for (const Step& step : steps) {
    all.trace(step.route);
    if (has_frames) {
      Picture picture(field.board(), ring);
      picture.trace(step.route);
      frames.push_back(picture.lines());
      frames.back().insert(frames.back().begin(),
                           fmt::format("{}. {}", frames.size(), step.letter));
    }
    field.play(step.move());
  }
  return side_by_side(frames.empty() ? std::vector<Strings>{all.lines()} : frames);
}

constexpr int folded = -1;

// The rows to draw. With `folds`, a long run of equal rows without tiles has `folded` for its
// middle.
std::vector<int> rows_to_show(const Board& board, bool folds) {
  constexpr int min_run = 5;
  std::vector<int> shown;
  const Rows& rows = board.rows;
  for (int first = 0, end = 0; first < board.size().rows; first = end) {
    while (end < board.size().rows && rows[end] == rows[first]) ++end;
    if (folds && end - first >= min_run && !holds_any(rows[first], is_tile)) {
      shown.insert(shown.end(), {first, folded, end - 1});
    } else {
      for (int row = first; row < end; ++row) shown.push_back(row);
    }
  }
  return shown;
}

// With numbers on its rows and columns, and spaces between the cells of a narrow one.
std::string draw_board(const Board& board, bool folds) {
  constexpr std::size_t max_folded_rows = 27;
  const std::vector<int> rows = rows_to_show(board, folds);
  const std::vector<int> cols = rows_to_show(transposed(board), folds);
  const char* gap = cols.size() <= widest_spaced_board ? " " : "";
  const auto line = [&](const std::string& label, const auto& content) {
    const auto cell = [&](int col) { return std::string(1, col == folded ? '~' : content(col)); };
    return fmt::format("{:>4}  {}\n", label, join(cols, gap, cell));
  };
  // Column numbers are written downwards.
  std::string text;
  const std::size_t digits = std::to_string(board.size().cols).size();
  for (std::size_t digit = 0; digit < digits; ++digit) {
    text += line("", [&](int col) { return fmt::format("{:>{}}", col + 1, digits)[digit]; });
  }
  const bool is_cut = folds && rows.size() > max_folded_rows;
  for (const int row : std::span(rows).first(is_cut ? max_folded_rows : rows.size())) {
    text += line(row == folded ? "~" : std::to_string(row + 1),
                 [&](int col) { return row == folded ? '~' : board[{row, col}]; });
  }
  if (is_cut) text += "      " + tr("(and so on, down to row {})", board.size().rows) + "\n";
  return text;
}

}  // namespace

std::string draw_folded(const Board& board) {
  constexpr int max_plain_side = 9;
  return draw_board(board, std::max(board.size().rows, board.size().cols) > max_plain_side);
}

std::string draw_playback(const Board& board, const Playback& playback, const Rules& rules) {
  std::string text;
  int number = 0;
  for (const Step& step : playback.steps) {
    text += fmt::format("{:>4}. {}  {}\n", ++number, step.letter, describe(step.route));
  }
  Field field(board.rows, rules);
  if (!playback.steps.empty()) text += draw_steps(field, playback.steps);
  if (playback.stuck.empty()) return text;

  text += playback.steps.empty() ? "  No move is possible:\n" : "\n  Then no move is left:\n";
  text += draw_board(field.board(), /*folds=*/false);
  for (const StuckPair& stuck : playback.stuck) {
    text += fmt::format("  {}  {} to {}: {}\n", stuck.letter, describe(stuck.move.from),
                        describe(stuck.move.to), describe_blockage(stuck, rules));
  }
  return text;
}

}  // namespace shisen::cli
