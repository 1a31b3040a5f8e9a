#include "crosscheck/check/saved_failures.hpp"

#include <fmt/format.h>

#include <set>
#include <sstream>

#include "base/hash.hpp"
#include "board/notation/reader.hpp"
#include "harness/process/sessions.hpp"

namespace shisen {

std::vector<std::vector<Board>> load_failures(const fs::path& folder) {
  if (!fs::exists(folder)) return {};
  std::set<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().extension() == ".txt") files.insert(entry.path());
  }
  std::vector<std::vector<Board>> failures;
  for (const fs::path& file : files) {
    std::istringstream text(read_file(file, 256 << 20));
    BoardReader reader(text, file);
    failures.emplace_back();
    while (auto entry = reader.next()) failures.back().push_back(std::move(entry->board));
  }
  return failures;
}

fs::path save_failure(const fs::path& folder, const std::vector<Board>& calls) {
  const std::string text = plain_boards(calls);
  const Size size = calls.back().size();
  fs::path file =
      folder / fmt::format("{}x{}-{:012x}.txt", size.rows, size.cols, hash_text(text) >> 16);
  fs::create_directories(folder);
  replace_file(file, text);
  return file;
}

}  // namespace shisen
