#include "crosscheck/findings.hpp"

#include <sstream>

#include "base/hash.hpp"
#include "board/notation/reader.hpp"
#include "board/notation/writer.hpp"
#include "board/validate.hpp"

namespace shisen {

std::vector<std::vector<Board>> load_failures(const fs::path& folder) {
  if (!fs::exists(folder)) return {};
  std::vector<std::vector<Board>> failures;
  for (const fs::path& file : files_in(folder, ".txt")) {
    std::istringstream text(read_file(file, 256 << 20));
    BoardReader reader(text, file);
    failures.emplace_back();
    while (auto entry = reader.next()) failures.back().push_back(std::move(entry->board));
  }
  return failures;
}

Failure investigate(const Mismatch& mismatch, const Source& source, const RunSettings& settings,
                    Progress& progress) {
  progress.show_part(0, "shrinking");
  Failure failure = diagnose(mismatch, source, settings.judge);
  save_failure(failure, settings, progress);
  return failure;
}

void save_failure(Failure& failure, const RunSettings& settings, Progress& progress) {
  // Saved boards are replayed under any rules, so they must be legal under all.
  const auto is_illegal = [](const Board& board) { return find_defect(board.rows).has_value(); };
  if (!settings.saves_failures || !greedy_is_exact(settings.judge.rules) ||
      std::ranges::any_of(failure.calls, is_illegal)) {
    return;
  }
  // The name comes from the boards, so saving a failure again changes nothing.
  const std::string text = as_plain(failure.calls);
  const fs::path file =
      settings.failures_folder /
      fmt::format("{}-{:012x}.txt", describe(failure.calls.back().size()), hash_text(text) >> 16);
  try {
    fs::create_directories(settings.failures_folder);
    replace_file(file, text);
    failure.saved = file;
  } catch (const std::system_error& error) {
    progress.note(fmt::format("the failure was not saved: {}", error.what()));
  }
}

}  // namespace shisen
