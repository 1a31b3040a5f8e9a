// Reads boards from a file or a pipe, as they arrive.
#pragma once

#include <exception>
#include <istream>
#include <optional>
#include <streambuf>
#include <string>
#include <vector>

#include "tools/notation/reader.hpp"
#include "tools/support/files.hpp"

namespace shisen {

/// So many bytes of a file's boards are calls in one process. No saved failure takes more.
inline constexpr std::size_t bytes_of_one_process = 128 << 20;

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
            void (*before_read)() = nullptr);

  std::optional<BoardEntry> next();
  void recycle(Board board) { reader_.recycle(std::move(board)); }
  /// The next boards, up to so many bytes of them. None at the end.
  std::vector<Board> next_chunk(std::size_t max_bytes);
  std::vector<Board> all();

  const std::string& name() const { return name_; }

 private:
  int_type underflow() override;

  std::string name_;
  Rules rules_;
  AnswerCheck check_answer_;
  void (*before_read_)();
  Descriptor file_;
  std::vector<char> buffer_;
  std::istream stream_{this};
  BoardReader reader_;
  std::exception_ptr held_error_;
};

}  // namespace shisen
