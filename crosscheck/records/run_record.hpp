#pragma once

#include "base/json.hpp"
#include "crosscheck/tally.hpp"

// The parts of a result that checkpoints and shards store.
namespace shisen {

Json json_of(const Tally& tally);
/// Throws BadRecord, also if the counts do not add up.
Tally tally_from(const Json& json);

/// The keys of a result that say which run it belongs to. They leave out the shard, the release,
/// and where a solution's file lay. Throws BadRecord.
Json run_identity(const Json& result);

}  // namespace shisen
