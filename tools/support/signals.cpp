#include "tools/support/signals.hpp"

#include <semaphore.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "base/interrupt.hpp"
#include "tools/support/files.hpp"

namespace shisen {
namespace {

std::atomic<bool> interrupted{false};
sem_t interrupt_signal;

void note_interrupt(int /*signal*/) {
  interrupted = true;
  sem_post(&interrupt_signal);
}

void end_if_stuck(int exit_status) {
  while (sem_wait(&interrupt_signal) != 0) {
  }
  do {
    std::this_thread::sleep_for(std::chrono::seconds(2));
  } while (ScratchFolder::any_exists());
  // If another thread is stuck in a write, what it holds cannot be flushed.
  if (ftrylockfile(stdout) == 0) static_cast<void>(std::fflush(stdout));
  std::_Exit(exit_status);
}

}  // namespace

void catch_interrupts(int exit_status) {
  interrupt_check = [] { return interrupted.load(std::memory_order_relaxed); };
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  sem_init(&interrupt_signal, 0, 0);
  std::thread(end_if_stuck, exit_status).detach();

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

}  // namespace shisen
