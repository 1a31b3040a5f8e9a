// Turns Ctrl-C into an interruption.
#pragma once

namespace shisen {

/// From now on Ctrl-C, SIGTERM and SIGHUP only raise a flag, so that work can end in good order.
/// If the process is still there two seconds later, say in a write that blocks, and has no
/// temporary files to remove, it ends with `exit_status`.
void catch_interrupts(int exit_status);

}  // namespace shisen
