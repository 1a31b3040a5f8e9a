#include "board/notation/writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace shisen {

std::string write_board(const Board& board, Notation notation) {
  const auto [m, n] = board.size();
  const auto list = [&] { return fmt::format("\"{}\"", fmt::join(board.rows, "\", \"")); };
  switch (notation) {
    case Notation::plain:
      return fmt::format("{} {}\n{}", m, n, fmt::join(board.rows, "\n"));
    case Notation::slashes:
      return fmt::format("{}", fmt::join(board.rows, "/"));
    case Notation::jsonl:
      return fmt::format("{{\"board\": [{}]}}", list());
    case Notation::judge:
      return fmt::format("{}, {}, [{}]", m, n, list());
    case Notation::cpp:
      return fmt::format("solution({}, {}, {{{}}});", m, n, list());
    case Notation::java:
      return fmt::format("solution({}, {}, new String[]{{{}}});", m, n, list());
    case Notation::python:
      break;
  }
  return fmt::format("solution({}, {}, [{}])", m, n, list());
}

}  // namespace shisen
