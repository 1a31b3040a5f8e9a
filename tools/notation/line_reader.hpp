// Turns bytes into lines, and names the place of an error in them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace shisen {

/// A place in a file, counted from 1. Columns count characters, not bytes.
struct Position {
  std::int64_t line = 1;
  int column = 1;
};

/// Input that is not a board. BoardReader adds the file's name and the position to the message.
class ReadError : public std::invalid_argument {
 public:
  ReadError(Position at, const std::string& cause) : std::invalid_argument(cause), position_(at) {}

  Position position() const { return position_; }

 private:
  Position position_;
};

}  // namespace shisen

namespace shisen::notation {

/// Room for the largest board on one line, with every cell in quotes.
inline constexpr std::size_t max_line_bytes = 8 << 20;

/// Stands in a line's text for a character that has no ASCII look-alike.
inline constexpr char foreign_character = '\x80';

/// A part of the input that outlives its line.
struct Excerpt {
  std::string text;
  Position position;
};

/// One line, with one byte for each character, so that an offset gives a column. No-break spaces
/// and curly quotes have become plain ones.
struct Line {
  std::int64_t number = 0;
  std::string_view text;
  std::string_view original;  ///< As UTF-8, for messages.
  int first_column = 1;       ///< Of `text`, which may be only a part of the line.

  /// Where a part of `text` begins.
  Position position_of(std::string_view part) const {
    return {number, static_cast<int>(part.data() - text.data()) + first_column};
  }
  Excerpt excerpt(std::string_view part) const { return {std::string(part), position_of(part)}; }
  /// The character that the user typed at the start of a part of `text`.
  std::string_view typed_at(std::string_view part) const;
};

/// Cuts input into lines at LF, CRLF or CR, holding little more than one at a time. The input is
/// UTF-8, or UTF-16 with its byte-order mark. Any other byte, as of CP949, is a foreign character.
class LineReader {
 public:
  explicit LineReader(std::istream& input) : input_(input.rdbuf()) {}

  /// Null at the end. The line lasts until the next call.
  const Line* next();
  /// Of the last line that was given or skipped.
  std::int64_t line_number() const { return line_.number; }

  /// The next bytes, or fewer at the end of the input. The last line is no longer valid.
  std::string_view peek(std::size_t bytes);
  /// Passes over whole lines that were peeked at.
  void skip(std::size_t bytes, int lines) {
    start_ += bytes;
    line_.number += lines;
  }

 private:
  enum class Encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };

  bool refill();
  void decode();
  std::size_t find_line_end();
  void refuse_zero_bytes(std::string_view text) const;

  std::streambuf* input_;
  Encoding encoding_ = Encoding::unknown;
  std::string undecoded_;
  std::string buffer_;
  std::size_t start_ = 0;  ///< Where the next line begins in the buffer.
  bool at_end_ = false;
  bool after_carriage_return_ = false;
  std::string simplified_;  ///< The text of a line that is not all ASCII.
  Line line_;
};

}  // namespace shisen::notation
