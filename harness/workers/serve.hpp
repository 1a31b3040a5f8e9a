// The worker's side of the protocol in docs/architecture.md, for C++. This file is compiled beside
// users' solutions, so it is plain C++11, and uses stdio: a user's global named `read` or `write`
// would take the place of the system call.
#pragma once

#include <chrono>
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

inline std::size_t read_number(std::FILE* in) {
  std::size_t number = 0;
  for (int c = std::fgetc(in); c >= '0' && c <= '9'; c = std::fgetc(in)) {
    number = 10 * number + static_cast<std::size_t>(c - '0');
  }
  return number;
}

inline Rows read_board(std::FILE* in) {
  const std::size_t height = read_number(in);
  Rows rows(height, std::string(read_number(in), '.'));
  for (std::string& row : rows) {
    const bool whole = std::fread(&row.front(), 1, row.size(), in) == row.size();
    if (!whole || std::fgetc(in) != '\n') std::_Exit(1);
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
  const std::string text = result.text.substr(0, 4096);
  const auto time = std::chrono::duration_cast<std::chrono::nanoseconds>(result.end - start);
  out += result.kind;
  out += ' ' + std::to_string(time.count()) + ' ' + std::to_string(text.size()) + '\n';
  out += text;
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
  while (const std::size_t count = read_number(in)) {
    const bool holds_replies = read_number(in) != 0;
    std::vector<Rows> boards(count);
    for (Rows& rows : boards) rows = read_board(in);
    for (Rows& rows : boards) {
      const Clock::time_point start = Clock::now();
      append_reply(pending, guarded(call, rows, catches), start);
      if (!holds_replies) send(pending, out);
    }
    send(pending, out);
  }
  return 0;
}

}  // namespace shisen_harness
