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

struct ExhaustResult : ShardResult {
  bool is_confirmed_by_census = false;  ///< The census was taken too, and has the same totals.
};

/// Stops at the first board that any solution fails. The result points to the submissions. Throws
/// std::logic_error if the census has other totals, which is shisen's own error.
ExhaustResult run_exhaust(std::span<const Submission> submissions, const ExhaustOptions& options,
                          Progress& progress = no_progress);

Json json_of(const ExhaustResult& result);

}  // namespace shisen
