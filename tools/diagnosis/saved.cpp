// Failures are kept as board files, which the next `check` replays first.

#include "base/hash.hpp"
#include "board/validate.hpp"
#include "crosscheck/referee.hpp"
#include "tools/diagnosis/failure.hpp"
#include "tools/notation/board_file.hpp"
#include "tools/notation/writer.hpp"

namespace shisen {

std::vector<Calls> load_failures(const fs::path& folder) {
  if (!fs::exists(folder)) return {};
  std::vector<Calls> failures;
  for (const fs::path& file : files_in(folder, ".txt")) {
    failures.push_back(BoardFile(file, judge_rules, require_right_answer).all());
  }
  return failures;
}

void save_failure(Failure& failure, const RunSettings& settings, Progress& progress) {
  // Saved boards are replayed under any rules, so they must be legal under all.
  const auto is_illegal = [](const Board& board) { return find_defect(board.rows).has_value(); };
  const bool can_be_replayed =
      greedy_is_exact(settings.setup.rules) && std::ranges::none_of(failure.calls, is_illegal);
  if (!settings.saves_failures || !can_be_replayed) return;
  // The name comes from the boards, so a file of that name has them already.
  const std::string text = as_plain(failure.calls);
  const fs::path file =
      settings.failures_folder /
      fmt::format("{}-{:012x}.txt", describe(failure.calls.back().size()), hash_text(text) >> 16);
  try {
    fs::create_directories(settings.failures_folder);
    if (!holds_data(file)) replace_file(file, text);
    failure.saved = file;
  } catch (const std::system_error& error) {
    progress.note(fmt::format("the failure was not saved: {}", error.what()));
  }
}

}  // namespace shisen
