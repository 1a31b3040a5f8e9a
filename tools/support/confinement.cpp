#include "tools/support/confinement.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cstdint>

namespace shisen {
namespace {

// From the kernel's interface, of which the system's headers may have only an older version. The
// numbers of these calls are the same on every processor.
constexpr long create_ruleset = 444;
constexpr long add_rule = 445;
constexpr long restrict_self = 446;
constexpr int ask_for_version = 1;
constexpr int path_beneath = 1;
constexpr int first_version_with_truncate = 3;

constexpr std::uint64_t write_to_file = 1 << 1;
constexpr std::uint64_t remove_make_or_move = 0x3FF0;
constexpr std::uint64_t truncate_file = 1 << 14;
constexpr std::uint64_t any_change = write_to_file | remove_make_or_move | truncate_file;

struct [[gnu::packed]] PathRule {
  std::uint64_t allowed;
  std::int32_t descriptor;
};

void allow(const Descriptor& rules, const fs::path& path, std::uint64_t rights) {
  const Descriptor place = open_file(path, O_PATH);
  const PathRule rule{rights, place.number()};
  if (syscall(add_rule, rules.number(), path_beneath, &rule, 0) != 0) {
    throw_system_error("cannot confine a program to " + path.string());
  }
}

}  // namespace

bool can_confine() {
  return syscall(create_ruleset, nullptr, 0, ask_for_version) >= first_version_with_truncate;
}

Descriptor confinement_to(const fs::path& folder) {
  Descriptor rules(static_cast<int>(syscall(create_ruleset, &any_change, sizeof any_change, 0)));
  if (!rules.is_open()) throw_system_error("cannot confine a program to " + folder.string());
  allow(rules, folder, any_change);
  allow(rules, "/dev/null", write_to_file | truncate_file);
  return rules;
}

bool enter_confinement(const Descriptor& rules) {
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(restrict_self, rules.number(), 0) == 0;
}

}  // namespace shisen
