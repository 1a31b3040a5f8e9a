// `fuzz`: solutions against the oracle, on random boards or those of a file.
#pragma once

#include "base/progress.hpp"
#include "tools/jobs/shard.hpp"

namespace shisen {

struct FuzzOptions {
  RunSettings settings;
  StreamSpec stream;
  std::optional<std::string> board_file;  ///< Instead of the stream.
  std::uint64_t first_index = 0;
  std::optional<std::uint64_t> count;  ///< Unset: the whole file, or until the time is up.
  std::optional<double> seconds;
  Shard shard;
  std::optional<std::string> checkpoint;  ///< Only for a count of random boards.
};

RunSpec run_spec_of(std::span<const Submission> submissions, const FuzzOptions& options);

/// Stops at the first board that any solution fails. The result points to the submissions.
ShardResult run_fuzz(std::span<const Submission> submissions, const FuzzOptions& options,
                     Progress& progress = no_progress);

}  // namespace shisen
