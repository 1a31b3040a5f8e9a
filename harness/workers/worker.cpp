// The half of a C++ worker that does not see the user's file, or its macros.

#include "serve.hpp"

// In adapter.cpp.
extern "C" void shisen_call(std::vector<std::string>& rows, void* result);

extern "C" void shisen_deliver(void* result, std::string&& answer) {
  static_cast<shisen_harness::Result*>(result)->deliver(std::move(answer));
}

// The linker's --wrap=main starts the program here, whether or not the user's file has a main.
extern "C" int
__wrap_main() {  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)
  return shisen_harness::serve([](shisen_harness::Rows& rows, shisen_harness::Result& result) {
    shisen_call(rows, &result);
  });
}
