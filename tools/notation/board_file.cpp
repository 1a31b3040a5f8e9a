#include "tools/notation/board_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "base/error.hpp"
#include "base/interrupt.hpp"

namespace shisen {
namespace {

Descriptor open_boards(const std::string& path) {
  if (path == "-") return Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
  if (std::error_code absent; fs::is_directory(path, absent)) {
    throw Error(path + " is a folder: join its files with cat, and give - as the file to read");
  }
  return open_file(path, O_RDONLY);
}

}  // namespace

BoardFile::BoardFile(const std::string& path, const Rules& rules, AnswerCheck check_answer,
                     std::function<void()> before_read)
    : name_(path == "-" ? "standard input" : path),
      rules_(rules),
      check_answer_(check_answer),
      before_read_(std::move(before_read)),
      file_(open_boards(path)),
      buffer_(64 << 10),
      reader_(stream_, name_, rules) {}

std::optional<BoardEntry> BoardFile::next() {
  if (held_error_) std::rethrow_exception(held_error_);
  std::optional<BoardEntry> entry = reader_.next();
  if (!entry || !entry->answer) return entry;
  try {
    check_answer_(entry->board, *entry->answer, rules_);
  } catch (const Error& error) {
    throw ReadError(entry->position,
                    fmt::format("{}: line {}: {}", name_, entry->position.line, error.what()));
  }
  return entry;
}

void BoardFile::for_each(const std::function<void(const BoardEntry&)>& visit,
                         std::uint64_t max_boards) {
  for (std::uint64_t count = 0; count < max_boards; ++count) {
    std::optional<BoardEntry> entry = next();
    if (!entry) return;
    throw_if_interrupted();
    visit(*entry);
    reader_.recycle(std::move(entry->board));
  }
}

bool BoardFile::has_input_within(std::chrono::milliseconds time) const {
  pollfd input{.fd = file_.number(), .events = POLLIN};
  return poll(&input, 1, static_cast<int>(time.count())) > 0;
}

// A file stream would retry after Ctrl-C, and so wait for ever on a silent pipe.
BoardFile::int_type BoardFile::underflow() {
  throw_if_interrupted();
  if (before_read_) before_read_();
  const ssize_t count = read(file_.number(), buffer_.data(), buffer_.size());
  if (count < 0) throw_system_error("cannot read " + name_);
  setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
  return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
}

std::vector<Board> BoardFile::next_chunk(std::size_t max_bytes) {
  std::vector<Board> boards;
  try {
    for (std::size_t bytes = 0; bytes < max_bytes;) {
      std::optional<BoardEntry> entry = next();
      if (!entry) break;
      bytes += bytes_of(entry->board);
      boards.push_back(std::move(entry->board));
    }
  } catch (const ReadError&) {
    // The boards before the error are returned first.
    if (boards.empty()) throw;
    held_error_ = std::current_exception();
  }
  return boards;
}

std::vector<Board> BoardFile::all() {
  std::vector<Board> boards;
  while (auto entry = next()) boards.push_back(std::move(entry->board));
  return boards;
}

}  // namespace shisen
