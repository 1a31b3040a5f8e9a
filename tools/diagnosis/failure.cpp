#include "tools/diagnosis/failure.hpp"

#include "base/hash.hpp"
#include "board/validate.hpp"
#include "crosscheck/referee.hpp"
#include "generators/stages/shapes.hpp"
#include "tools/notation/board_file.hpp"
#include "tools/notation/writer.hpp"

namespace shisen {

CrossCheck cross_check_of(std::span<const Submission> submissions, const Source& source,
                          const OracleSetup& setup) {
  CrossCheck check{.source = &source, .setup = setup};
  for (const Submission& each : submissions) check.subjects.push_back(&each);
  // A revision may reach for a file of today on some boards only, which is an error.
  check.after_block = [submissions] {
    for (const Submission& each : submissions) each.require_own_files();
  };
  return check;
}

std::vector<Failure> failures_of_solvers(std::span<const ShrunkFailure> failures) {
  std::vector<Failure> all;
  for (const ShrunkFailure& each : failures) all.push_back({each, Submission().quote()});
  return all;
}

std::string Failure::beyond_the_judge() const {
  if (rules != judge_rules) {
    return tr("the judge does not play by these rules ({})", describe(rules));
  }
  for (const Board& board : calls) {
    if (!is_oversize(board)) continue;
    return tr("the judge's boards are at most 100x100, and this one is {}", describe(board.size()));
  }
  return {};
}

std::optional<Mismatch> find_overflow(const Subject& subject, const OracleSetup& setup) {
  Replayer replayer(subject, setup);
  const std::vector<Board> boards = deepest_boards();
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const auto failed = replayer.run({&boards[i], 1}, slow_seconds);
    if (!failed || !failed->reply.is_stack_overflow) continue;
    return Mismatch{&subject, {i, 1}, boards[i], failed->expected, failed->reply};
  }
  return std::nullopt;
}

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
