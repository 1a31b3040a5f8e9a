#include "tools/runner/installed.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <mutex>
#include <set>

namespace shisen {

void ask_to_install(const std::string& package) {
  static std::mutex mutex;
  static std::set<std::string> asked;
  const std::scoped_lock lock(mutex);
  char* installer = std::getenv("SHISEN_INSTALLER");
  if (installer == nullptr || !asked.insert(package).second) return;
  // Unlike a Process, it stays in the terminal's foreground, where sudo can ask for a password.
  std::string name = package;
  const std::array<char*, 3> words{installer, name.data(), nullptr};
  pid_t child = 0;
  if (posix_spawn(&child, installer, nullptr, nullptr, words.data(), environ) != 0) return;
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void require_tool(const std::string& program, const std::string& package) {
  if (!find_program(program)) ask_to_install(package);
  if (!find_program(program)) throw missing_tool(program, package);
}

SetupError missing_tool(const std::string& program, const std::string& package) {
  return SetupError{fmt::format("{} is not installed, or not on the PATH (Debian's package: {})",
                                program, package)};
}

}  // namespace shisen
