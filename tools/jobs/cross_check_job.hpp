// A cross-check as a job.
#pragma once

#include "crosscheck/diagnosis/examiner.hpp"
#include "crosscheck/jobs/job.hpp"

namespace shisen {

/// The run's submissions on the source. The source, the settings and `progress` must outlive it.
inline Job<CheckedBlock> cross_check_job(const RunSpec& run, const Source& source,
                                         const Schedule& schedule, const RunSettings& settings,
                                         Progress& progress) {
  const CrossCheck check{&source, run.submissions, settings.setup};
  return {.run = run,
          .schedule = schedule,
          .make_work = [check] { return make_checker(check); },
          .diagnose =
              [&](const Mismatch& seen) { return investigate(seen, source, settings, progress); },
          .jobs = settings.jobs};
}

}  // namespace shisen
