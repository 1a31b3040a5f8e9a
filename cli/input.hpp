#pragma once

#include <functional>
#include <istream>
#include <optional>
#include <streambuf>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "board/notation/reader.hpp"

namespace shisen::cli {

/// The boards of a file, or of standard input if the path is "-".
class BoardFile : private std::streambuf {
 public:
  BoardFile(const std::string& path, const Rules& rules);
  BoardFile(const BoardFile&) = delete;
  BoardFile& operator=(const BoardFile&) = delete;
  ~BoardFile() override = default;

  std::optional<BoardEntry> next() { return reader_.next(); }
  void recycle(Board board) { reader_.recycle(std::move(board)); }
  /// The next boards, up to some megabytes of them. None at the end.
  std::vector<Board> next_chunk();
  std::vector<Board> all();

  const std::string& name() const { return name_; }

 private:
  int_type underflow() override;

  std::string name_;
  Descriptor file_;
  std::vector<char> buffer_;
  std::istream stream_{this};
  BoardReader reader_;
  std::exception_ptr held_error_;
};

/// Visits the boards of each file, with its name; with no paths, those of standard input.
void for_each_board(const std::vector<std::string>& paths, const Rules& rules,
                    const std::function<void(const BoardEntry&, const std::string&)>& visit);

}  // namespace shisen::cli
