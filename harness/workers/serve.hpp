// The worker's side of the protocol in docs/architecture.md, for C++. This file is compiled beside
// users' solutions, so it is plain C++11, and uses stdio: a user's global named `read` or `write`
// would take the place of the system call.
#pragma once

#include <sys/mman.h>
#include <sys/resource.h>

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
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

/// The processor's clock takes a system call to read, which would disturb a quick call. So it is
/// read only after a call that is long enough to have been interrupted, and at the end of a batch.
class CpuLedger {
 public:
  struct Entry {
    Clock::duration cpu_time;
    bool has_waited;  ///< Of its own accord, as for a sleep, a file or a thread.
  };

  CpuLedger() { settle({}); }

  static bool is_long(Clock::duration call) { return call > std::chrono::microseconds(20); }

  /// Charges to the last call the time that the process has not run since the last entry.
  Entry settle(Clock::duration call) {
    timespec cpu{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu);
    const Clock::duration behind = Clock::now().time_since_epoch() -
                                   std::chrono::seconds(cpu.tv_sec) -
                                   std::chrono::nanoseconds(cpu.tv_nsec);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const Clock::duration lost = behind - behind_;
    const bool has_waited = usage.ru_nvcsw != waits_;
    // More than the call's own length was lost between calls, unless the call did nothing but wait.
    const Clock::duration otherwise = has_waited ? Clock::duration{} : call;
    const Entry entry{lost < call ? call - lost : otherwise, has_waited};
    behind_ = behind;
    waits_ = usage.ru_nvcsw;
    return entry;
  }

 private:
  Clock::duration behind_{};
  long waits_ = 0;
};

/// The mailbox: replies, one after another, in memory that shisen can read.
struct SharedReplies {
  std::atomic<std::uint32_t> length;
  std::array<char, (1 << 20) - sizeof(std::uint32_t)> bytes;
};

inline SharedReplies* open_mailbox() {
  const char* const descriptor = std::getenv("SHISEN_MAILBOX");
  if (descriptor == nullptr) return nullptr;
  // Not `mmap`, which a user may well call a map.
  void* const memory = mmap64(nullptr, sizeof(SharedReplies), PROT_READ | PROT_WRITE, MAP_SHARED,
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

inline void append_reply(std::string& out, char kind, Clock::duration time,
                         const std::string& text) {
  const std::size_t length = text.size() < 4096 ? text.size() : 4096;
  out += kind;
  (out += ' ') +=
      std::to_string(std::chrono::duration_cast<std::chrono::nanoseconds>(time).count());
  (out += ' ') += std::to_string(length);
  (out += '\n').append(text, 0, length);
}

inline void append_cpu_time(std::string& out, CpuLedger::Entry entry) {
  append_reply(out, entry.has_waited ? 'W' : 'C', entry.cpu_time, {});
}

inline std::vector<Rows> read_boards(std::FILE* in, std::size_t count) {
  std::vector<Rows> boards(count);
  for (Rows& rows : boards) rows = read_board(in);
  return boards;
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
  const bool times_each_call = std::getenv("SHISEN_CPU_TIMES") != nullptr;
  while (const std::size_t count = read_number(in)) {
    const std::size_t hold = read_number(in);
    std::vector<Rows> boards = read_boards(in, count);
    CpuLedger ledger;
    for (Rows& rows : boards) {
      if (times_each_call) ledger.settle({});
      const Clock::time_point start = Clock::now();
      const Result result = guarded(call, rows, catches);
      const Clock::duration time = result.end - start;
      const bool ends_timed_batch = hold == 2 && &rows == &boards.back();
      const bool is_timed = hold == 2 || times_each_call;
      if (ends_timed_batch || (is_timed && CpuLedger::is_long(time))) {
        append_cpu_time(pending, ledger.settle(time));
      }
      append_reply(pending, result.kind, time, result.text);
      if (hold == 0 && !post(pending, mailbox)) send(pending, out);
    }
    if (mailbox != nullptr) pending += "R 0 0\n";  // Wakes shisen.
    send(pending, out);
  }
  return 0;
}

}  // namespace shisen_harness
