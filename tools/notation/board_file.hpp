// Reads boards from a file or a pipe, as they arrive.
#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <istream>
#include <optional>
#include <streambuf>
#include <string>
#include <vector>

#include "tools/notation/reader.hpp"
#include "tools/support/files.hpp"

namespace shisen {

/// The most bytes of a file's boards that one process is given. Every saved failure fits in it.
inline constexpr std::size_t bytes_of_one_process = 128 << 20;

/// About how much memory it takes.
inline std::size_t bytes_of(const Board& board) {
  return board.rows.size() * (sizeof(std::string) + board.size().cols) + sizeof(Board);
}

/// Throws Error if the answer that a file gives for a board is wrong. Only an oracle can tell.
using AnswerCheck = void (*)(const Board&, const std::string& answer, const Rules&);

/// For a caller that judges the answers itself.
inline void accept_any_answer(const Board& /*board*/, const std::string& /*answer*/,
                              const Rules& /*rules*/) {}

/// The boards of a file, or of standard input if the path is "-".
class BoardFile : private std::streambuf {
 public:
  /// `before_read` is called before each wait for input, so that the answers so far can be flushed.
  BoardFile(const std::string& path, const Rules& rules, AnswerCheck check_answer,
            std::function<void()> before_read = {});

  std::optional<BoardEntry> next();
  /// Visits each board as it arrives, and reads no more than `max_boards`. Throws Interrupted.
  void for_each(const std::function<void(const BoardEntry&)>& visit,
                std::uint64_t max_boards = UINT64_MAX);
  /// The next boards, up to so many bytes of them. None at the end.
  std::vector<Board> next_chunk(std::size_t max_bytes);
  std::vector<Board> all();

  /// Whether a read would return within that time.
  bool has_input_within(std::chrono::milliseconds time) const;
  const std::string& name() const { return name_; }

 private:
  int_type underflow() override;

  std::string name_;
  Rules rules_;
  AnswerCheck check_answer_;
  std::function<void()> before_read_;
  Descriptor file_;
  std::vector<char> buffer_;
  std::istream stream_{this};
  BoardReader reader_;
  std::exception_ptr held_error_;
};

}  // namespace shisen
