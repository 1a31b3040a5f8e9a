// `exhaust`: solutions against the oracle, on every board of a size.
#pragma once

#include "crosscheck/records/shard.hpp"

namespace shisen {

struct ExhaustOptions {
  RunSettings settings;
  Space space;
  Shard shard;
  std::optional<std::string> checkpoint;  ///< A file to go on from, and to keep progress in.
  std::optional<Stretch> stretch;
};

/// Stops at the first board that any solution fails. The result points to the submissions.
ShardResult run_exhaust(std::span<const Submission> submissions, const ExhaustOptions& options,
                        Progress& progress = no_progress);

}  // namespace shisen
