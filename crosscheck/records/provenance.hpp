// Which code did the work that a checkpoint or a shard result stands for.
#pragma once

#include "base/json.hpp"
#include "harness/fingerprint.hpp"

namespace shisen {

/// The keys `code` and `shisen` of a stored file. `searches` says that the search for a clearing
/// has a say in the result, beside the oracle.
Json provenance_of(std::span<const Submission> submissions, bool searches);

/// Whether a stored file says enough to tell that the same code ran as `wanted` describes. One
/// from another release may not. Throws BadRecord if it shows that something has changed.
bool confirms_code(const Json& stored, const Json& wanted);

/// The key `loaded` of a stored file.
Json json_of(const LoadedCode::Hashes& loaded);
LoadedCode::Hashes loaded_in(const Json& stored);

inline constexpr std::string_view from_another_release =
    "another release of shisen did some of the work, so it cannot be confirmed that the same "
    "solutions and the same oracle ran";

/// Nothing unless the solution is a command.
std::optional<std::string> caveat_about(const std::string& solution);

}  // namespace shisen
