#include "crosscheck/system/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace shisen {
namespace {

std::atomic<bool> interrupted{false};

void note_interrupt(int /*signal*/) { interrupted = true; }

}  // namespace

void catch_interrupts() {
  // No SA_RESTART: a read that waits on a terminal or a pipe has to return.
  struct sigaction action{};
  action.sa_handler = note_interrupt;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);

  struct sigaction hang_up{};
  sigaction(SIGHUP, nullptr, &hang_up);
  const bool under_nohup = hang_up.sa_handler == SIG_IGN;
  if (!under_nohup) sigaction(SIGHUP, &action, nullptr);
}

bool is_interrupted() { return interrupted.load(std::memory_order_relaxed); }

}  // namespace shisen
