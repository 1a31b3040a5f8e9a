// The shard format, which is the JSON of `fuzz`, `exhaust` and the studies of deals: written, read
// back and added up.
#pragma once

#include <map>

#include "crosscheck/records/provenance.hpp"
#include "crosscheck/records/result.hpp"

namespace shisen {

/// Which run a shard belongs to, and which share of it the shard is.
struct Run {
  std::string_view command;
  std::optional<std::uint64_t> seed;
  Judge judge;
  Json options;  ///< Those that decide the boards.
  std::span<const Submission> submissions;
  std::optional<std::uint64_t> total;  ///< Of all the shards, if that is known.
  Shard shard;
};

struct ShardResult {
  Run run;
  Findings findings;
  double seconds = 0;
  bool resumed = false;  ///< Then the seconds are only those since the checkpoint.
  Words notes;           ///< What a reader should know before trusting the verdict.
  LoadedCode::Hashes loaded;
};

Json json_of(const ShardResult& result);
/// What must be equal for two results to be of one run. It leaves out the shard, the release, and
/// where a solution's file lay.
Json identity_of(const Run& run);

Json provenance_of(const Run& run);

/// The results of some shards of one run, added up.
struct Merged {
  struct Part {
    std::string file;
    bool complete = false;
    Json failures;  ///< Kept as they were written: a later release may know more kinds.
  };

  Json first;  ///< The first result, for the keys that all share.
  Words solutions;
  std::optional<std::uint64_t> total;
  std::uint64_t shards = 0;
  std::map<std::uint64_t, Part> parts;
  Tally tally;
  /// The keys `code` and `shisen` of one result of each release.
  std::map<std::string, Json> provenances;
  LoadedCode::Hashes loaded;
  Words notes;

  /// Throws BadRecord at a damaged result, a duplicate, or a result of another run.
  void add(const std::string& file, std::string_view text);

  Json failures() const;
  std::vector<std::uint64_t> missing() const;
  /// Those that stopped before their end.
  std::vector<std::uint64_t> unfinished() const;
  /// Every shard is there and finished, and together they have the run's total.
  bool is_complete() const;
  Verdict verdict() const;
};

Merged merge_shards(const Words& files);
Json json_of(const Merged& merged);

}  // namespace shisen
