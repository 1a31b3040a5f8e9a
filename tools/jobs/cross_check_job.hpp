// A cross-check as a job.
#pragma once

#include "tools/diagnosis/examiner.hpp"
#include "tools/jobs/job.hpp"

namespace shisen {

/// The run's submissions on the source. The source, the settings and `progress` must outlive it.
inline Job<CheckedBlock> cross_check_job(const RunSpec& run, const Source& source,
                                         Schedule schedule, const RunSettings& settings,
                                         const std::optional<std::string>& checkpoint,
                                         Progress& progress) {
  // A program may be slow to start, as a JVM is, so it gets longer blocks, and still enough of them
  // for many threads. Shards and checkpoints keep the usual ones, which their stored results rely
  // on.
  constexpr std::uint64_t enough_blocks = 32;
  constexpr std::uint64_t longest = 4096;
  const bool is_stored = checkpoint || schedule.shard.count > 1;
  if (!is_stored && !std::ranges::all_of(run.submissions, &Submission::is_native)) {
    schedule.block_size =
        std::max(schedule.block_size, std::min(schedule.range.count / enough_blocks, longest));
  }
  const CrossCheck check = cross_check_of(run.submissions, source, settings.setup);
  return {.run = run,
          .schedule = schedule,
          .make_work = [check] { return make_checker(check); },
          .diagnose =
              [&, submissions = run.submissions](const Mismatch& seen) {
                return investigate(submissions, seen, source, settings, progress);
              },
          .read_tally = tally_from,
          .jobs = settings.jobs,
          .checkpoint = checkpoint.value_or("")};
}

}  // namespace shisen
