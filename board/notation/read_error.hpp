// The error for input that is not a board.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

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
