// The worker's side of the protocol in README.md, for C++. It is compiled with every solution, so
// it is plain C++11, without the library's containers, which take longer to compile than a
// solution. It uses stdio, since a user's global named `read` or `write` would replace the system
// call.
#pragma once

#include <sys/mman.h>
#include <sys/resource.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <exception>
#include <new>

// In rows.hpp.
extern "C" void* shisen_new_rows(std::size_t shisen_height, std::size_t shisen_width);
extern "C" void shisen_delete_rows(void* shisen_rows);
extern "C" char* shisen_row(void* shisen_rows, std::size_t shisen_index);
extern "C" const void* shisen_row_object(void* shisen_rows, std::size_t shisen_index);

// NOLINTBEGIN(*-avoid-c-arrays)
namespace shisen_worker {

using Nanoseconds = std::int64_t;

inline Nanoseconds read_clock(clockid_t clock = CLOCK_MONOTONIC) {
  timespec now{};
  clock_gettime(clock, &now);
  return Nanoseconds{1000000000} * now.tv_sec + now.tv_nsec;
}

/// Where a call leaves its answer. That stops the clock, before the call's argument is destroyed.
/// It allocates nothing, since allocations are counted too.
struct Result {
  char kind = 'A';
  Nanoseconds end = 0;
  std::size_t length = 0;
  char text[4096];

  void deliver(const char* answer, std::size_t bytes) {
    end = read_clock();
    length = bytes < sizeof text ? bytes : sizeof text;
    std::memcpy(text, answer, length);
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
    Nanoseconds cpu_time;
    bool has_waited;  ///< For a sleep, a file or a thread, and not just for a core.
  };

  CpuTimer() { measure(0); }

  /// Whether another program may have had the core during the call.
  static bool is_long(Nanoseconds call) { return call > 20000; }

  /// No more time can have been lost since the last reading than has passed.
  void restart_unless_recent() {
    if (is_long(read_clock() - read_at_)) measure(0);
  }

  /// `call` is the wall time of the last call. Its CPU time is that, less the time in which the
  /// process has not run since the last reading.
  Reading measure(Nanoseconds call) {
    const Nanoseconds cpu = read_clock(CLOCK_PROCESS_CPUTIME_ID);
    read_at_ = read_clock();
    const Nanoseconds not_running = read_at_ - cpu;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const Nanoseconds lost = not_running - not_running_;
    const bool has_waited = usage.ru_nvcsw != waits_;
    not_running_ = not_running;
    waits_ = usage.ru_nvcsw;
    if (lost < call) return {call - lost, has_waited};
    // Either the call only waited, or the time was lost between calls.
    return {has_waited ? 0 : call, has_waited};
  }

 private:
  Nanoseconds read_at_ = 0;
  Nanoseconds not_running_ = 0;
  long waits_ = 0;
};

/// The mailbox: replies, one after another, in memory that shisen can read.
struct SharedReplies {
  std::uint32_t length;  ///< Read and written atomically.
  char bytes[(1 << 20) - sizeof(std::uint32_t)];
};

inline SharedReplies* open_mailbox() {
  const char* const descriptor = std::getenv("SHISEN_MAILBOX");
  if (descriptor == nullptr) return nullptr;
  // Not `mmap`, which a user may well call a map.
  void* const memory = mmap64(nullptr, sizeof(SharedReplies), PROT_READ | PROT_WRITE, MAP_SHARED,
                              *descriptor - '0', 0);
  return memory == MAP_FAILED ? nullptr : static_cast<SharedReplies*>(memory);
}

/// The replies that have not been sent yet. They hold times, whose lengths vary. So it allocates
/// nothing, and the solution finds the same heap in every run.
class Outbox {
 public:
  /// The mailbox may be null.
  Outbox(std::FILE* pipe, SharedReplies* mailbox) : pipe_(pipe), mailbox_(mailbox) {}

  void add(char kind, Nanoseconds time = 0, const char* text = "", std::size_t length = 0) {
    constexpr std::size_t longest_head = 48;
    if (size_ + longest_head + length > sizeof bytes_) send();
    bytes_[size_++] = kind;
    add_number(static_cast<std::uint64_t>(time));
    add_number(length);
    bytes_[size_++] = '\n';
    std::memcpy(bytes_ + size_, text, length);
    size_ += length;
  }

  /// Through the mailbox. Once something does not fit there, the pipe is used for good.
  void post() {
    if (mailbox_ != nullptr && mailbox_->length + size_ > sizeof mailbox_->bytes)
      mailbox_ = nullptr;
    if (mailbox_ == nullptr) return send();
    std::memcpy(mailbox_->bytes + mailbox_->length, bytes_, size_);
    __atomic_store_n(&mailbox_->length, static_cast<std::uint32_t>(mailbox_->length + size_),
                     __ATOMIC_RELEASE);
    size_ = 0;
  }

  /// Through the pipe.
  void send() {
    if (std::fwrite(bytes_, 1, size_, pipe_) != size_ || std::fflush(pipe_) != 0) std::_Exit(1);
    size_ = 0;
  }

  /// shisen waits on the pipe, so replies in the mailbox need something there to wake it.
  void end_batch() {
    if (mailbox_ != nullptr) add('R');
    send();
  }

 private:
  // With a space before it. snprintf would take longer than a call on a small board.
  void add_number(std::uint64_t number) {
    char digits[20];
    std::size_t count = 0;
    do digits[count++] = static_cast<char>('0' + number % 10);
    while ((number /= 10) > 0);
    bytes_[size_++] = ' ';
    while (count > 0) bytes_[size_++] = digits[--count];
  }

  std::FILE* pipe_;
  SharedReplies* mailbox_;
  std::size_t size_ = 0;
  char bytes_[1 << 18];
};

inline std::size_t read_number(std::FILE* in) {
  std::size_t number = 0;
  for (int c = getc_unlocked(in); c >= '0' && c <= '9'; c = getc_unlocked(in)) {
    number = 10 * number + static_cast<std::size_t>(c - '0');
  }
  return number;
}

/// A board as the solution takes it.
struct Argument {
  std::size_t height;
  std::size_t width;
  void* rows;
};

inline Argument read_board(std::FILE* in) {
  const std::size_t height = read_number(in);
  const std::size_t width = read_number(in);
  void* const rows = shisen_new_rows(height, width);
  for (std::size_t row = 0; row < height; ++row) {
    const bool is_whole = std::fread(shisen_row(rows, row), 1, width, in) == width;
    if (!is_whole || getc_unlocked(in) != '\n') std::_Exit(1);
  }
  return {height, width, rows};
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

#if defined(__x86_64__) || defined(__aarch64__)
constexpr bool can_evict = true;
#else
constexpr bool can_evict = false;
#endif

/// Takes the memory between two addresses out of every cache.
inline void evict(const void* start, const void* end) {
  constexpr std::uintptr_t line = 64;
  const auto first = reinterpret_cast<std::uintptr_t>(start);
  for (auto at = first - first % line; at < reinterpret_cast<std::uintptr_t>(end); at += line) {
#ifdef __x86_64__
    __asm__ volatile("clflush (%0)" : : "r"(at) : "memory");
#elif defined(__aarch64__)
    __asm__ volatile("dc civac, %0" : : "r"(at) : "memory");
#endif
  }
}

inline void evict(const Argument& board) {
  for (std::size_t row = 0; row < board.height; ++row) {
    const char* const cells = shisen_row(board.rows, row);
    evict(cells, cells + board.width + 1);
  }
  evict(shisen_row_object(board.rows, 0), shisen_row_object(board.rows, board.height));
}

/// The second number of a batch: whether its replies wait for its end.
enum class Hold : std::uint8_t { never, to_the_end, with_cpu_times };

struct Batch {
  const Argument* boards;
  std::size_t count;
  Hold hold;
  bool times_each_call;
};

template <typename Call>
void answer_batch(Call call, const Batch& batch, bool catches, Outbox& outbox) {
  const bool is_timed = batch.hold == Hold::with_cpu_times || batch.times_each_call;
  CpuTimer timer;
  for (std::size_t i = 0; i < batch.count; ++i) {
    void* const rows = batch.boards[i].rows;
    Result result;
    if (batch.times_each_call) timer.restart_unless_recent();
    const Nanoseconds start = read_clock();
    guarded(call, rows, result, catches);
    const Nanoseconds time = result.end - start;
    const bool ends_timed_batch = batch.hold == Hold::with_cpu_times && i + 1 == batch.count;
    if (ends_timed_batch || (is_timed && CpuTimer::is_long(time))) {
      const CpuTimer::Reading reading = timer.measure(time);
      outbox.add(reading.has_waited ? 'W' : 'C', reading.cpu_time);
    }
    outbox.add(result.kind, time, result.text, result.length);
    if (batch.hold == Hold::never) outbox.post();
  }
  outbox.end_batch();
}

/// Answers batches until there are no more. `call(rows, result)` may consume the rows.
/// An exception that is not caught ends the process with its stack as it was.
template <typename Call>
int serve(Call call, bool catches = true) {
  std::FILE* const in = fdopen(3, "r");
  std::FILE* const out = fdopen(4, "w");
  if (in == nullptr || out == nullptr) return 2;
  // A debug build writes its traces to the pipe, and they must stay in order with the answers.
  static Outbox outbox(out, catches ? open_mailbox() : nullptr);
  outbox.add('R');
  outbox.send();
  const bool times_each_call = std::getenv("SHISEN_CPU_TIMES") != nullptr;
  const bool is_cold = std::getenv("SHISEN_COLD") != nullptr;
  while (const std::size_t count = read_number(in)) {
    const auto hold = static_cast<Hold>(read_number(in));
    auto* const boards = new Argument[count];
    for (std::size_t i = 0; i < count; ++i) boards[i] = read_board(in);
    for (std::size_t i = 0; is_cold && i < count; ++i) evict(boards[i]);
    answer_batch(call, {boards, count, hold, times_each_call}, catches, outbox);
    for (std::size_t i = 0; i < count; ++i) shisen_delete_rows(boards[i].rows);
    delete[] boards;
  }
  return 0;
}

}  // namespace shisen_worker
// NOLINTEND(*-avoid-c-arrays)
