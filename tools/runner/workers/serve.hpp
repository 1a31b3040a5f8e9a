// The worker's side of the protocol in README.md, for C++. This file is compiled beside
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
#include <cstring>
#include <ctime>
#include <exception>
#include <memory>
#include <new>
#include <string>
#include <utility>
#include <vector>

// In rows.hpp.
extern "C" void* shisen_new_rows(std::size_t shisen_height, std::size_t shisen_width);
extern "C" void shisen_delete_rows(void* shisen_rows);
extern "C" char* shisen_row(void* shisen_rows, std::size_t shisen_index);
extern "C" const void* shisen_row_table(void* shisen_rows);

namespace shisen_harness {

using Clock = std::chrono::steady_clock;

/// Where a call leaves its answer. That stops the clock, before the call's argument is destroyed.
/// It allocates nothing, since allocations are counted too.
struct Result {
  char kind = 'A';
  Clock::time_point end;
  std::size_t length = 0;
  std::array<char, 4096> text;

  void deliver(const char* answer, std::size_t bytes) {
    end = Clock::now();
    length = bytes < text.size() ? bytes : text.size();
    std::memcpy(text.data(), answer, length);
  }
  void fail(char why, const char* message) {
    kind = why;
    deliver(message, std::strlen(message));
  }
};

/// Measures the CPU time of calls. Reading that clock takes a system call, which would disturb a
/// quick call. So it is read only after a long call, and at the end of a batch.
class CpuTimer {
 public:
  struct Reading {
    Clock::duration cpu_time;
    bool has_waited;  ///< For a sleep, a file or a thread, and not just for a core.
  };

  CpuTimer() { restart(); }

  /// Whether another program may have had the core during the call.
  static bool is_long(Clock::duration call) { return call > std::chrono::microseconds(20); }

  void restart() { measure({}); }

  /// For the last call, which took so long. Its CPU time is that, less the time in which the
  /// process has not run since the last reading.
  Reading measure(Clock::duration call) {
    timespec cpu{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu);
    const Clock::duration not_running = Clock::now().time_since_epoch() -
                                        std::chrono::seconds(cpu.tv_sec) -
                                        std::chrono::nanoseconds(cpu.tv_nsec);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const Clock::duration lost = not_running - not_running_;
    const bool has_waited = usage.ru_nvcsw != waits_;
    not_running_ = not_running;
    waits_ = usage.ru_nvcsw;
    if (lost < call) return {call - lost, has_waited};
    // Either the call only waited, or the time was lost between calls.
    return {has_waited ? Clock::duration{} : call, has_waited};
  }

 private:
  Clock::duration not_running_{};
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

/// A board as the callee takes it.
struct Argument {
  std::size_t height;
  std::size_t width;
  std::unique_ptr<void, void (*)(void*)> rows;
};

inline std::vector<Argument> read_boards(std::FILE* in, std::size_t count) {
  std::vector<Argument> boards;
  while (boards.size() < count) {
    const std::size_t height = read_number(in);
    const std::size_t width = read_number(in);
    boards.push_back({height, width, {shisen_new_rows(height, width), shisen_delete_rows}});
    for (std::size_t row = 0; row < height; ++row) {
      const bool whole =
          std::fread(shisen_row(boards.back().rows.get(), row), 1, width, in) == width;
      if (!whole || getc_unlocked(in) != '\n') std::_Exit(1);
    }
  }
  return boards;
}

template <typename Call>
void guarded(Call call, void* rows, Result& result, bool catches) {
  if (!catches) return call(rows, result);
  try {
    call(rows, result);
  } catch (const std::bad_alloc& error) {
    result.fail('M', error.what());
  } catch (const std::exception& error) {
    result.fail('X', error.what());
  } catch (...) {
    result.fail('X', "something that is not a std::exception");
  }
}

inline void append_reply(std::string& out, char kind, Clock::duration time, const char* text,
                         std::size_t length) {
  out += kind;
  (out += ' ') +=
      std::to_string(std::chrono::duration_cast<std::chrono::nanoseconds>(time).count());
  (out += ' ') += std::to_string(length);
  (out += '\n').append(text, length);
}

inline void append_cpu_time(std::string& out, CpuTimer::Reading reading) {
  append_reply(out, reading.has_waited ? 'W' : 'C', reading.cpu_time, "", 0);
}

#if defined(__x86_64__) || defined(__aarch64__)
constexpr bool can_evict = true;
#else
constexpr bool can_evict = false;
#endif

/// Takes some memory out of every cache.
inline void evict(const void* start, std::size_t bytes) {
  constexpr std::uintptr_t line = 64;
  const auto first = reinterpret_cast<std::uintptr_t>(start);
  for (std::uintptr_t at = first - first % line; at < first + bytes; at += line) {
#ifdef __x86_64__
    __asm__ volatile("clflush (%0)" : : "r"(at) : "memory");
#elif defined(__aarch64__)
    __asm__ volatile("dc civac, %0" : : "r"(at) : "memory");
#endif
  }
}

inline void evict(const std::vector<Argument>& boards) {
  for (const Argument& board : boards) {
    void* const rows = board.rows.get();
    for (std::size_t row = 0; row < board.height; ++row)
      evict(shisen_row(rows, row), board.width + 1);
    evict(shisen_row_table(rows), board.height * sizeof(std::string));
  }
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
  const bool is_cold = std::getenv("SHISEN_COLD") != nullptr;
  while (const std::size_t count = read_number(in)) {
    const std::size_t hold = read_number(in);
    std::vector<Argument> boards = read_boards(in, count);
    if (is_cold) evict(boards);
    CpuTimer timer;
    for (Argument& board : boards) {
      Result result;
      if (times_each_call) timer.restart();
      const Clock::time_point start = Clock::now();
      guarded(call, board.rows.get(), result, catches);
      const Clock::duration time = result.end - start;
      const bool ends_timed_batch = hold == 2 && &board == &boards.back();
      const bool is_timed = hold == 2 || times_each_call;
      if (ends_timed_batch || (is_timed && CpuTimer::is_long(time))) {
        append_cpu_time(pending, timer.measure(time));
      }
      append_reply(pending, result.kind, time, result.text.data(), result.length);
      if (hold == 0 && !post(pending, mailbox)) send(pending, out);
    }
    if (mailbox != nullptr) pending += "R 0 0\n";  // Wakes shisen.
    send(pending, out);
  }
  return 0;
}

}  // namespace shisen_harness
