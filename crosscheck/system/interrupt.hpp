#pragma once

#include <stdexcept>

namespace shisen {

/// From now on Ctrl-C, SIGTERM and SIGHUP only raise a flag, so that work can end in good order.
void catch_interrupts();

bool is_interrupted();

class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

inline void throw_if_interrupted() {
  if (is_interrupted()) throw Interrupted();
}

}  // namespace shisen
