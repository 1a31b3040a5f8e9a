// The worker's side of the protocol in docs/architecture.md, for C++. This file is compiled beside
// users' solutions, so it is plain C++11, and uses stdio: a user's global named `read` or `write`
// would take the place of the system call.
#pragma once

#include <sys/mman.h>

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <string>
#include <utility>
#include <vector>

namespace shisen_harness {

using Rows = std::vector<std::string>;
using Clock = std::chrono::steady_clock;

/// Where a call leaves its answer. That stops the clock, before the call's argument is destroyed.
struct Result {
  char kind = 'A';
  std::string text;
  Clock::time_point end;

  void deliver(std::string&& answer) {
    end = Clock::now();
    text = std::move(answer);
  }
};

/// The mailbox: replies, one after another, in memory that shisen can read.
struct SharedReplies {
  std::atomic<std::uint32_t> length;
  std::array<char, (1 << 20) - sizeof(std::uint32_t)> bytes;
};

inline SharedReplies* open_mailbox() {
  const char* const descriptor = std::getenv("SHISEN_MAILBOX");
  if (descriptor == nullptr) return nullptr;
  void* const memory = mmap(nullptr, sizeof(SharedReplies), PROT_READ | PROT_WRITE, MAP_SHARED,
                            *descriptor - '0', 0);
  return memory == MAP_FAILED ? nullptr : static_cast<SharedReplies*>(memory);
}

/// Moves the text into the mailbox. Once something does not fit, it is closed for good.
inline bool post(std::string& pending, SharedReplies*& mailbox) {
  if (mailbox == nullptr) return false;
  const std::size_t length = mailbox->length.load(std::memory_order_relaxed);
  if (length + pending.size() > mailbox->bytes.size()) {
    mailbox = nullptr;
    return false;
  }
  pending.copy(&mailbox->bytes[length], pending.size());
  mailbox->length.store(static_cast<std::uint32_t>(length + pending.size()),
                        std::memory_order_release);
  pending.clear();
  return true;
}

inline std::size_t read_number(std::FILE* in) {
  std::size_t number = 0;
  for (int c = getc_unlocked(in); c >= '0' && c <= '9'; c = getc_unlocked(in)) {
    number = 10 * number + static_cast<std::size_t>(c - '0');
  }
  return number;
}

inline Rows read_board(std::FILE* in) {
  const std::size_t height = read_number(in);
  Rows rows(height, std::string(read_number(in), '.'));
  for (std::string& row : rows) {
    const bool whole = std::fread(&row.front(), 1, row.size(), in) == row.size();
    if (!whole || getc_unlocked(in) != '\n') std::_Exit(1);
  }
  return rows;
}

template <typename Call>
Result guarded(Call call, Rows& rows, bool catches) {
  Result result;
  if (!catches) {
    call(rows, result);
    return result;
  }
  try {
    call(rows, result);
    return result;
  } catch (const std::bad_alloc& error) {
    result.kind = 'M';
    result.text = error.what();
  } catch (const std::exception& error) {
    result.kind = 'X';
    result.text = error.what();
  } catch (...) {
    result.kind = 'X';
    result.text = "something that is not a std::exception";
  }
  result.end = Clock::now();
  return result;
}

inline void append_reply(std::string& out, const Result& result, Clock::time_point start) {
  const std::size_t length = result.text.size() < 4096 ? result.text.size() : 4096;
  const auto time = std::chrono::duration_cast<std::chrono::nanoseconds>(result.end - start);
  out += result.kind;
  (out += ' ') += std::to_string(time.count());
  (out += ' ') += std::to_string(length);
  (out += '\n').append(result.text, 0, length);
}

inline void send(std::string& pending, std::FILE* out) {
  const bool written = std::fwrite(pending.data(), 1, pending.size(), out) == pending.size();
  if (!written || std::fflush(out) != 0) std::_Exit(1);
  pending.clear();
}

/// Answers batches until there are no more. `call(rows, result)` may consume the rows.
/// An exception that is not caught ends the process with its stack as it was.
template <typename Call>
int serve(Call call, bool catches = true) {
  std::FILE* const in = fdopen(3, "r");
  std::FILE* const out = fdopen(4, "w");
  if (in == nullptr || out == nullptr) return 2;
  std::string pending = "R 0 0\n";
  send(pending, out);
  // A debug build writes its traces to the pipe, and they must stay in order with the answers.
  SharedReplies* mailbox = catches ? open_mailbox() : nullptr;
  while (const std::size_t count = read_number(in)) {
    const bool holds_replies = read_number(in) != 0;
    std::vector<Rows> boards(count);
    for (Rows& rows : boards) rows = read_board(in);
    for (Rows& rows : boards) {
      const Clock::time_point start = Clock::now();
      append_reply(pending, guarded(call, rows, catches), start);
      if (!holds_replies && !post(pending, mailbox)) send(pending, out);
    }
    if (mailbox != nullptr) pending += "R 0 0\n";  // Wakes shisen.
    send(pending, out);
  }
  return 0;
}

}  // namespace shisen_harness
