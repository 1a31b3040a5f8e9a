#include "tools/check/watch.hpp"

#include <map>
#include <thread>

#include "base/interrupt.hpp"
#include "tools/support/files.hpp"

namespace shisen {

void repeat_on_each_save(const std::function<Strings()>& files, const std::function<void()>& work) {
  const auto times_of_saving = [&] {
    std::map<std::string, fs::file_time_type> times;
    std::error_code absent;
    for (const std::string& file : files()) times[file] = fs::last_write_time(file, absent);
    return times;
  };
  while (true) {
    const auto at_start = times_of_saving();
    work();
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
