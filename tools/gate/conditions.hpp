// When, where and with what a time was taken, as stored results say it.
#pragma once

#include "bench/environment.hpp"
#include "tools/runner/language.hpp"
#include "tools/support/json.hpp"

namespace shisen {

/// In ISO 8601.
std::string utc_now();
/// A solution's own; for a built-in one, that of shisen.
Toolchain toolchain_of(const Submission& submission);

Json json_of(const Environment& environment);
/// Throws BadRecord.
Environment environment_from(const Json& json);

}  // namespace shisen
