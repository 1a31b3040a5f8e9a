// A cross-check as a job.
#pragma once

#include "tools/diagnosis/examiner.hpp"
#include "tools/jobs/job.hpp"

namespace shisen {

/// The run's submissions on the source. The source, the settings and `progress` must outlive it.
inline Job<CheckedBlock> cross_check_job(const RunSpec& run, const Source& source,
                                         const Schedule& schedule, const RunSettings& settings,
                                         Progress& progress) {
  const CrossCheck check = cross_check_of(run.submissions, source, settings.setup);
  return {.run = run,
          .schedule = schedule,
          .make_work = [check] { return make_checker(check); },
          .diagnose =
              [&, submissions = run.submissions](const Mismatch& seen) {
                return investigate(submissions, seen, source, settings, progress);
              },
          .read_tally = tally_from,
          .jobs = settings.jobs};
}

}  // namespace shisen
