// One reply of a worker, as workers/README.md describes it.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace shisen {

struct Frame {
  enum class Kind : char {
    damaged = '?',
    ready = 'R',
    answer = 'A',
    exception = 'X',
    stack_overflow = 'S',
    out_of_memory = 'M',
    not_a_string = 'B',
    not_loaded = 'L',
    no_solution = 'N',
    trace = 'T',
    cpu_time = 'C',
    cpu_time_with_waits = 'W',
  };

  Kind kind = Kind::damaged;
  std::uint64_t nanoseconds = 0;
  std::string_view text;

  double seconds() const { return static_cast<double>(nanoseconds) / 1e9; }
};

/// Takes "KIND NANOSECONDS LENGTH\nTEXT" off the front, if all of it has come. Text in any other
/// form gives a damaged frame.
inline std::optional<Frame> take_frame(std::string_view& inbox) {
  constexpr std::size_t shortest_head = 5;
  constexpr std::size_t longest_head = 48;
  const std::size_t line_end = inbox.find('\n');
  if (line_end == std::string_view::npos && inbox.size() <= longest_head) return std::nullopt;
  if (line_end < shortest_head || line_end > longest_head) return Frame{};

  Frame frame{static_cast<Frame::Kind>(inbox[0])};
  std::size_t length = 0;
  const char* const end = inbox.data() + line_end;
  const char* const gap = std::from_chars(inbox.data() + 2, end, frame.nanoseconds).ptr;
  if (gap == end || std::from_chars(gap + 1, end, length).ptr != end) return Frame{};
  if (inbox.size() - line_end - 1 < length) return std::nullopt;

  frame.text = inbox.substr(line_end + 1, length);
  inbox.remove_prefix(line_end + 1 + length);
  return frame;
}

}  // namespace shisen
