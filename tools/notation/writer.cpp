#include "tools/notation/writer.hpp"

#include "tools/support/text.hpp"

namespace shisen {

std::string as_plain(std::span<const Board> boards) {
  std::string text;
  for (const Board& board : boards) {
    const auto [m, n] = board.size();
    text += std::to_string(m) + ' ' + std::to_string(n) + '\n';
    for (const std::string& row : board.rows) text.append(row).push_back('\n');
  }
  return text;
}

std::string as_json_line(const Board& board) {
  return fmt::format(R"({{"board": ["{}"]}})", join(board.rows, "\", \""));
}

std::string as_arguments(const Board& board, std::string_view open, std::string_view close) {
  const auto [m, n] = board.size();
  return fmt::format("{}, {}, {}\"{}\"{}", m, n, open, join(board.rows, "\", \""), close);
}

}  // namespace shisen
