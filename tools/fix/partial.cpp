#include "tools/fix/partial.hpp"

namespace shisen::fixing {
namespace {

// On the boards that both were given.
struct Change {
  std::size_t wrong_before = 0;
  std::size_t mended = 0;
  std::size_t broken = 0;
};

// Each crash costs a new process, so time may run out before the boards do.
Change compare(const Submission& original, const Submission& edited, const Calls& boards,
               const OracleSetup& setup) {
  constexpr double seconds = 3;
  const auto probes_of = [&](const Submission& submission, std::span<const Board> some) {
    Replayer replayer(submission, setup);
    return replayer.try_each(some, seconds, replayer.short_seconds());
  };
  const std::vector<Probe> before = probes_of(original, boards);
  const std::vector<Probe> after = probes_of(edited, std::span(boards).first(before.size()));
  Change change;
  for (std::size_t i = 0; i < after.size(); ++i) {
    change.wrong_before += before[i].passed() ? 0 : 1;
    if (before[i].passed() != after[i].passed()) ++(after[i].passed() ? change.mended : change.broken);
  }
  return change;
}

}  // namespace

// An edit that only happens to suit one board breaks about as many others as it mends. If the
// small boards show no failure, the measure is how far the check gets.
std::optional<Failure> next_failure_if_much_further(const Submission& original,
                                                    const CheckResult& result,
                                                    const Submission& edited,
                                                    const CheckOptions& options, const Calls& boards,
                                                    Progress& progress) {
  const OracleSetup& setup = result.options.settings.setup;
  if (Replayer(edited, setup).run(result.failure()->calls)) return std::nullopt;
  const auto [wrong_before, mended, broken] = compare(original, edited, boards, setup);
  if (3 * mended < wrong_before || 10 * broken > mended) return std::nullopt;

  const CheckResult checked = run_check(edited, options, progress);
  const bool gets_further = checked.findings.tally.boards > 2 * result.findings.tally.boards;
  if (checked.failure() == nullptr || (mended == 0 && !gets_further)) return std::nullopt;
  return *checked.failure();
}

}  // namespace shisen::fixing
