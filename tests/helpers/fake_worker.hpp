// Stand-ins for someone's program: shell scripts, which start in a millisecond.
#pragma once

#include <string>
#include <vector>

#include "tools/runner/submission.hpp"

namespace shisen {

/// A worker that runs `on_call` for each board, with the board's first row in $row. In the script,
/// `reply KIND TEXT` sends a frame. `at_start` runs before it is ready.
inline Program fake_worker(const std::string& on_call, const std::string& at_start = "") {
  const std::string script = fmt::format(R"(
    reply() {{ printf '%s 0 %s\n%s' "$1" "${{#2}}" "$2" >&4; }}
    {}
    reply R ''
    while read -r count hold; do
      while [ $((count -= 1)) -ge 0 ]; do
        read -r rows cols && read -r row
        while [ $((rows -= 1)) -gt 0 ]; do read -r other; done
        {}
      done
    done <&3)",
                                         at_start, on_call);
  return {.launch = {{"/bin/sh", "-c", script}}};
}

inline Submission submission_with(const Program& program) {
  return Submission{{"fake"}, "fake"}.with_program(program);
}

/// Of one session, up to the first error. The boards are written with slashes, and spaces between.
inline std::vector<Reply> replies_to(const Submission& submission, std::string_view boards,
                                     const SessionOptions& options = {}) {
  std::vector<Board> calls;
  for (const std::string_view board : split(boards, ' '))
    calls.push_back(Board::from_slashes(board));
  std::vector<Reply> replies;
  submission.start(options)->answer(calls, [&](const Reply& reply) {
    replies.push_back(reply);
    return true;
  });
  return replies;
}

}  // namespace shisen
