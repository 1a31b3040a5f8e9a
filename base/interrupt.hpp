// Lets Ctrl-C end work in good order.
#pragma once

#include <stdexcept>

namespace shisen {

/// From now on Ctrl-C, SIGTERM and SIGHUP only raise a flag, so that work can end in good order.
/// A single long search never looks at the flag, so if the process is still there two seconds
/// later, and has no temporary files to remove, it ends with `exit_status`.
void catch_interrupts(int exit_status);

bool is_interrupted();

class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

inline void throw_if_interrupted() {
  if (is_interrupted()) throw Interrupted();
}

}  // namespace shisen
