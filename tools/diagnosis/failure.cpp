#include "tools/diagnosis/failure.hpp"

#include "generators/stages/shapes.hpp"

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

}  // namespace shisen
