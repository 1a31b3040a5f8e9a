#include "crosscheck/cross_check.hpp"

#include "crosscheck/referee.hpp"

namespace shisen {

CrossCheckResult cross_check(const CrossCheck& check, const Schedule& schedule, int jobs,
                             Progress* progress) {
  BlockOptions<CheckedBlock> options{.jobs = jobs};
  if (progress != nullptr) {
    options.on_progress = [&](const ResumePoint<Tally>& /*passed*/, std::uint64_t boards) {
      progress->show_part(double(boards) / double(schedule.boards()), "cross-check");
    };
  }
  const BlocksDone<CheckedBlock> done = run_pipeline(check, schedule, options);
  CrossCheckResult result{.tally = done.tally, .complete = done.complete};
  for (const Mismatch& mismatch : done.findings) {
    result.failures.push_back(refereed_failure(mismatch, *check.source, check.setup));
  }
  result.interrupted = is_interrupted();
  return result;
}

ShrunkFailure refereed_failure(const Mismatch& mismatch, const Source& source,
                               const OracleSetup& setup) {
  referee_failure(mismatch.board, setup.rules, mismatch.expected);
  ShrunkFailure failure = shrunk_failure(mismatch, source, setup);
  referee_failure(failure.calls.back(), setup.rules, failure.expected);
  return failure;
}

}  // namespace shisen
