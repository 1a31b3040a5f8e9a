// The result of one shard of a job, as `--json` writes it and `merge` reads it.
#pragma once

#include "tools/jobs/result.hpp"
#include "tools/runner/fingerprint.hpp"
#include "tools/support/json.hpp"

namespace shisen {

/// Which run a shard belongs to, and which share of it the shard is.
struct RunSpec {
  std::string_view command;
  std::optional<std::uint64_t> seed;
  OracleSetup setup;
  Json options;  ///< Those that decide the boards.
  std::span<const Submission> submissions;
  std::optional<std::uint64_t> total;  ///< Of all the shards, if that is known.
  Shard shard;
  bool uses_clearing_search = false;  ///< Then the hash of solver/ is stored and compared too.
};

template <typename AnyTally>
struct ShardResultOf {
  RunSpec run;
  FindingsOf<AnyTally> findings;
  double seconds = 0;
  bool resumed = false;  ///< Then the seconds are only those since the checkpoint.
  Strings notes;         ///< What a reader should know before trusting the verdict.
  LoadedCode::Hashes loaded;
};

/// Of a cross-check.
using ShardResult = ShardResultOf<Tally>;

/// The keys that say which run and shard a result is of.
Json json_of(const RunSpec& run);

/// The key `loaded` of a stored file.
Json json_of(const LoadedCode::Hashes& loaded);
LoadedCode::Hashes loaded_in(const Json& stored);

/// Without the seconds, so that it is the same on every run.
template <typename AnyTally>
Json json_of(const ShardResultOf<AnyTally>& result) {
  Json json = json_of(result.run);
  json.update(json_of(result.findings));
  json.update({{"notes", result.notes}, {"loaded", json_of(result.loaded)}});
  return json;
}

/// Throws BadRecord.
Strings solution_names_in(const Json& result);

/// What must be equal for two results to be of one run. It leaves out the shard, the release, and
/// where a solution's file lay. Throws BadRecord.
Json identity_in(const Json& result);

/// The keys `code` and `shisen` of a result, which say what code ran. An old result may lack them.
Json provenance_in(const Json& result);

/// Whether the two provenances show that the same code ran. If one is from another release, that
/// cannot be known. Throws BadRecord if they show that something has changed.
bool confirms_code(const Json& stored, const Json& wanted);

inline constexpr std::string_view from_another_release =
    "another release of shisen did some of the work, so it cannot be confirmed that the same "
    "solutions and the same oracle ran";

/// For a solution that is a command, a note that its code cannot be confirmed.
std::optional<std::string> caveat_about(const std::string& solution);

}  // namespace shisen
