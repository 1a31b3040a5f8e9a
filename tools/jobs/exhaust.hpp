// `exhaust`: solutions against the oracle, on every board of a size or of a few pieces.
#pragma once

#include "base/progress.hpp"
#include "tools/jobs/shard.hpp"

namespace shisen {

struct ExhaustOptions {
  RunSettings settings;
  Space space;
  Shard shard;
  std::optional<std::string> checkpoint;  ///< A file to go on from, and to keep progress in.
  std::optional<Stretch> stretch;
  std::optional<int> pieces;  ///< If given, the tight boards with up to so many, of every size.
};

/// `total` is the number of its boards.
RunSpec run_spec_of(std::span<const Submission> submissions, const ExhaustOptions& options,
                    std::uint64_t total);

/// Stops at the first board that any solution fails. The result points to the submissions.
ShardResult run_exhaust(std::span<const Submission> submissions, const ExhaustOptions& options,
                        Progress& progress = no_progress);

/// After a whole run, where that is quick, holds its totals against the census. Returns whether it
/// did. If they differ, that is shisen's own error, and it throws std::logic_error.
bool confirm_by_census(const ExhaustOptions& options, const Findings& findings);

}  // namespace shisen
