// Lets Ctrl-C end work in good order.
#pragma once

#include <atomic>
#include <cstdint>
#include <stdexcept>

namespace shisen {

/// Whoever handles the signals, the program or Python, sets it. It is called on any thread.
inline std::atomic<bool (*)()> interrupt_check{nullptr};

inline bool is_interrupted() {
  const auto check = interrupt_check.load(std::memory_order_relaxed);
  return check != nullptr && check();
}

class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

inline void throw_if_interrupted() {
  if (is_interrupted()) throw Interrupted();
}

/// For the inner loop of a search. A short search ends as usual, so that a report can still use it.
inline void poll_interrupt(std::uint64_t steps) {
  constexpr std::uint64_t interval = 1 << 14;
  if (steps % interval == interval - 1) throw_if_interrupted();
}

}  // namespace shisen
