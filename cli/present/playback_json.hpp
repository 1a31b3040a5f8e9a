// A game as JSON, for `solve --explain` and the pages that step through it.
#pragma once

#include "base/json.hpp"
#include "bruteforce/playback.hpp"

namespace shisen::cli {

/// The keys `moves` and `stuck`.
Json playback_json(const Playback& playback);

}  // namespace shisen::cli
