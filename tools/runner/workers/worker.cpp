// The half of a C++ worker that does not see the user's file, or its macros.

#include <pthread.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#include <csignal>

#include "serve.hpp"

// In the adapter.
extern "C" void shisen_call(void* rows, void* result);
extern "C" void shisen_unbuffer_cout();

// In debug_worker.cpp or memory_probe.cpp, if the build has one of them.
extern "C" [[gnu::weak]] void shisen_before_call();
extern "C" [[gnu::weak]] void shisen_after_call();

// Callgrind stops counting here, so even link-time optimisation must keep it a function.
extern "C" [[gnu::noinline, gnu::used]] void shisen_deliver(void* result, const char* text,
                                                            std::size_t length) {
  static_cast<shisen_worker::Result*>(result)->deliver(text, length);
}

extern "C" void shisen_seed(unsigned seed) { std::srand(seed); }

// For a draft, which holds many edits.
extern "C" int shisen_chosen_edit() {
  const char* const number = std::getenv("SHISEN_EDIT");
  return number == nullptr ? 0 : static_cast<int>(std::strtol(number, nullptr, 10));
}

namespace {

// Below this address, the serving thread's stack is as good as used up.
std::uintptr_t stack_floor = 0;

std::uintptr_t stack_pointer([[maybe_unused]] const ucontext_t& context) {
#ifdef __x86_64__
  return context.uc_mcontext.gregs[REG_RSP];
#elif defined(__aarch64__)
  return context.uc_mcontext.sp;
#else
  return stack_floor;
#endif
}

// The handler is reset as it starts, so the signal that it sends again ends the process. Only the
// serving thread has a spare stack.
void report_overflow(int /*signal*/, siginfo_t* /*info*/, void* context) {
  const auto& state = *static_cast<ucontext_t*>(context);
  if (state.uc_stack.ss_size > 0 && stack_pointer(state) < stack_floor) {
    syscall(SYS_write, 4, "S 0 0\n", 6);
  }
  syscall(SYS_kill, syscall(SYS_getpid), SIGSEGV);
}

// A sanitizer has a handler of its own, which says more.
void watch_the_stack(std::size_t stack_bytes) {
  constexpr std::size_t margin = 1 << 18;
  static char spare_stack[1 << 16];  // NOLINT(*-avoid-c-arrays): as in serve.hpp.
  struct sigaction action{};
  if (sigaction(SIGSEGV, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) return;
  stack_floor = reinterpret_cast<std::uintptr_t>(&action) - stack_bytes + margin;
  const stack_t spare{spare_stack, 0, sizeof spare_stack};
  action.sa_sigaction = report_overflow;
  action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
  if (sigaltstack(&spare, nullptr) == 0) sigaction(SIGSEGV, &action, nullptr);
}

int serve_calls(std::size_t stack_bytes) {
  watch_the_stack(stack_bytes);
  const bool is_debug = shisen_before_call != nullptr;
  const auto call = [=](void* rows, shisen_worker::Result& result) {
    if (is_debug) shisen_before_call();
    shisen_call(rows, &result);
    if (is_debug) shisen_after_call();
  };
  return shisen_worker::serve(call, !is_debug);
}

// A hard limit on the stack holds only for the main thread. That thread then blocks all signals, so
// that the signal of a timer reaches the thread that makes the calls.
int serve_in_a_thread(std::size_t stack_bytes) {
  const auto serve = [](void* bytes) -> void* {
    std::exit(serve_calls(*static_cast<std::size_t*>(bytes)));
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_bytes);
  pthread_t thread{};
  if (pthread_create(&thread, &attributes, serve, &stack_bytes) != 0) return 2;
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
  return pthread_join(thread, nullptr);
}

}  // namespace

// The linker's --wrap=main starts the program here, whether or not the user's file has a main.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __wrap_main() {
  if (std::getenv("SHISEN_UNBUFFERED") != nullptr) {
    static_cast<void>(std::setvbuf(stdout, nullptr, _IONBF, 0));
    shisen_unbuffer_cout();
  }
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  const char* const wanted = std::getenv("SHISEN_STACK");
  const std::size_t bytes = wanted == nullptr ? limit.rlim_cur : std::strtoull(wanted, nullptr, 10);
  return bytes <= limit.rlim_cur ? serve_calls(bytes) : serve_in_a_thread(bytes);
}
