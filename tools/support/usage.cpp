#include "tools/support/usage.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "tools/support/text.hpp"

namespace shisen {
namespace {

// Empty if the file is not there: a process may end at any moment.
std::string text_of(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

double number_in(std::string_view text) { return std::strtod(std::string(text).c_str(), nullptr); }

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code gone;
  for (fs::directory_iterator at(folder, gone); at != fs::directory_iterator();
       at.increment(gone)) {
    entries.push_back(at->path());
  }
  return entries;
}

fs::path folder_of(pid_t id) { return fmt::format("/proc/{}", id); }

// The fields of a stat file that follow the program's name, which may hold anything.
enum StatField : std::uint8_t { state = 0, parent_id = 1, first_time = 11, last_time = 14 };

Strings stat_of(const fs::path& folder) {
  const std::string text = text_of(folder / "stat");
  const auto fields = split(trimmed(std::string_view(text).substr(text.rfind(')') + 1)), ' ');
  return fields.size() > last_time ? Strings(fields.begin(), fields.end()) : Strings(last_time + 1);
}

}  // namespace

std::vector<pid_t> children_of(pid_t parent) {
  static const bool kernel_lists_them = fs::exists("/proc/thread-self/children");
  std::vector<pid_t> children;
  for (const fs::path& entry :
       entries_of(kernel_lists_them ? folder_of(parent) / "task" : "/proc")) {
    if (kernel_lists_them) {
      std::ifstream list(entry / "children");
      for (pid_t child = 0; list >> child;) children.push_back(child);
    } else if (is_digit(entry.filename().string()[0]) &&
               number_in(stat_of(entry)[parent_id]) == parent) {
      children.push_back(std::stoi(entry.filename()));
    }
  }
  return children;
}

ProcessTree::ProcessTree(pid_t leader) : members_{leader} {
  for (const pid_t orphan : children_of(getpid())) {
    if (orphan != leader && getpgid(orphan) == leader) members_.push_back(orphan);
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
  for (std::size_t next = 0; next < members_.size(); ++next) {
    std::ranges::copy(children_of(members_[next]), std::back_inserter(members_));
  }
}

std::uint64_t ProcessTree::peak_bytes() const {
  constexpr std::string_view label = "\nVmHWM:";
  double kib = 0;
  for (const pid_t member : members_) {
    const std::string status = text_of(folder_of(member) / "status");
    if (const auto at = status.find(label); at != npos) {
      kib += number_in(status.substr(at + label.size()));
    }
  }
  return static_cast<std::uint64_t>(kib) << 10;
}

double ProcessTree::cpu_seconds() const {
  double ticks = 0;
  for (const pid_t member : members_) {
    const Strings fields = stat_of(folder_of(member));
    for (int field = first_time; field <= last_time; ++field) ticks += number_in(fields[field]);
  }
  return ticks / double(sysconf(_SC_CLK_TCK));
}

bool ProcessTree::is_busy() const {
  return std::ranges::any_of(members_, [](pid_t member) {
    return std::ranges::any_of(entries_of(folder_of(member) / "task"), [](const fs::path& thread) {
      const std::string now = stat_of(thread)[state];
      return now == "R" || now == "D";
    });
  });
}

}  // namespace shisen
