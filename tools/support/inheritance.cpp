// The one place that decides what of the caller's environment a child process gets.

#include <algorithm>

#include "tools/support/process.hpp"
#include "tools/support/text.hpp"

namespace shisen {
namespace {

// Each name is the start of the variables that it stands for.
constexpr std::string_view withheld =
    // The loader and the allocator. `stdbuf` sets LD_PRELOAD.
    "LD_PRELOAD LD_AUDIT LD_BIND_ LD_DEBUG _STDBUF_ GLIBC_TUNABLES MALLOC_ "
    // Tools that watch a program.
    "VALGRIND_OPTS ASAN_OPTIONS UBSAN_OPTIONS LSAN_OPTIONS "
    // Hidden flags of the compilers, and the language of their messages.
    "CCC_OVERRIDE_OPTIONS DEPENDENCIES_OUTPUT SUNPRO_DEPENDENCIES LANGUAGE "
    "JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS _JAVA_OPTIONS CLASSPATH PYTHON "
    // The options of Google Benchmark.
    "BENCHMARK_ "
    // Git sets these for a hook. They would point every git command at the hook's repository.
    "GIT_DIR GIT_WORK_TREE GIT_COMMON_DIR GIT_INDEX_FILE GIT_PREFIX GIT_OBJECT_DIRECTORY "
    "GIT_ALTERNATE_OBJECT_DIRECTORIES GIT_QUARANTINE_PATH "
    // The switches of shisen's own workers.
    "SHISEN_";

// These only say where Python and its modules are.
constexpr std::string_view exceptions = "PYTHONPATH PYTHONHOME PYTHONUSERBASE PYTHONNOUSERSITE";

}  // namespace

bool is_inherited(std::string_view variable) {
  static const auto withheld_names = split(withheld, ' ');
  static const auto excepted_names = split(exceptions, ' ');
  const auto starts_it = [&](std::string_view name) { return variable.starts_with(name); };
  return std::ranges::none_of(withheld_names, starts_it) ||
         std::ranges::any_of(excepted_names, starts_it);
}

}  // namespace shisen
