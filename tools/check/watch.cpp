#include "tools/check/watch.hpp"

#include <map>
#include <thread>

#include "base/interrupt.hpp"
#include "tools/runner/language.hpp"
#include "tools/runner/mirror.hpp"

namespace shisen {

Strings files_of_project(const std::string& name, const Strings& outputs) {
  Strings files;
  if (builder_of(name) != &cmake_project) return files;
  std::error_code gone;
  for (fs::recursive_directory_iterator each(fs::absolute(name).parent_path(),
                                             fs::directory_options::skip_permission_denied, gone),
       end;
       each != end; each.increment(gone)) {
    const fs::path& path = each->path();
    const auto is_this = [&](const fs::path& other) { return fs::equivalent(path, other, gone); };
    const bool is_output = path.extension() == ".log" || is_this("/dev/stdout") ||
                           is_this("/dev/stderr") || std::ranges::any_of(outputs, is_this);
    if (is_output || is_hidden_or_built(path)) {
      each.disable_recursion_pending();
    } else if (each->is_regular_file(gone)) {
      files.push_back(path);
    }
  }
  return files;
}

void repeat_on_each_save(const std::function<Strings()>& files,
                         const std::function<void(const OnLoad&)>& work) {
  // These stay watched, so that a header that was broken can be mended.
  std::set<std::string> loaded;
  std::error_code absent;
  const auto times_of_saving = [&] {
    std::map<std::string, fs::file_time_type> times;
    for (const std::string& file : files()) times[file] = fs::last_write_time(file, absent);
    for (const std::string& file : loaded) times[file] = fs::last_write_time(file, absent);
    return times;
  };
  while (true) {
    auto at_start = times_of_saving();
    work([&](const Submission& submission) {
      for (const fs::path& file : submission.code_files()) {
        loaded.insert(file);
        at_start.emplace(file, fs::last_write_time(file, absent));
      }
    });
    // An editor may save in several steps, so the files must have come to rest.
    for (auto before = at_start;; throw_if_interrupted()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
      const auto now = times_of_saving();
      if (now != at_start && now == before) break;
      before = now;
    }
  }
}

}  // namespace shisen
