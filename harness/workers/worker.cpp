// The half of a C++ worker that does not see the user's file, or its macros.

#include <iostream>

#include "serve.hpp"

// In adapter.cpp.
extern "C" void shisen_call(std::vector<std::string>& rows, void* result);

// In debug_worker.cpp or memory_probe.cpp, if the build has one of them.
extern "C" [[gnu::weak]] void shisen_before_call();
extern "C" [[gnu::weak]] void shisen_after_call();

// Callgrind stops counting here, so even link-time optimisation must keep it a function.
extern "C" [[gnu::noinline, gnu::used]] void shisen_deliver(void* result, std::string&& answer) {
  static_cast<shisen_harness::Result*>(result)->deliver(std::move(answer));
}

// The linker's --wrap=main starts the program here, whether or not the user's file has a main.
extern "C" int
__wrap_main() {  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)
  if (std::getenv("SHISEN_UNBUFFERED") != nullptr) {
    static_cast<void>(std::setvbuf(stdout, nullptr, _IONBF, 0));
    std::cout << std::unitbuf;
  }
  const bool is_debug = shisen_before_call != nullptr;
  const auto call = [=](shisen_harness::Rows& rows, shisen_harness::Result& result) {
    if (is_debug) shisen_before_call();
    shisen_call(rows, &result);
    if (is_debug) shisen_after_call();
  };
  return shisen_harness::serve(call, !is_debug);
}
