// Lets Ctrl-C end work in good order.
#pragma once

#include <cstdint>
#include <stdexcept>

namespace shisen {

/// From now on Ctrl-C, SIGTERM and SIGHUP only raise a flag, so that work can end in good order.
/// If the process is still there two seconds later, say in a write that blocks, and has no
/// temporary files to remove, it ends with `exit_status`.
void catch_interrupts(int exit_status);

/// For a host that handles signals itself, as Python does. `is_interrupted` then also asks this
/// function, on whichever thread is at work.
void set_interrupt_check(bool (*check)());

bool is_interrupted();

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
