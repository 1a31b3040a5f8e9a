// The parts of JSON that the results of many commands share. docs/json.md documents every key.
#pragma once

#include "base/json.hpp"
#include "crosscheck/findings.hpp"

namespace shisen {

inline constexpr int json_schema = 1;

/// The keys that every command's object starts with.
Json json_header(std::string_view command, const Rules& rules = judge_rules,
                 std::optional<std::uint64_t> seed = std::nullopt);

Json json_of(const Rules& rules);
Json json_of(const StreamSpec& spec);
Json json_of(const OracleOptions& oracle);
Json json_of(std::span<const Failure> failures);
/// The verdict, the counts and the failures.
Json json_of(const Findings& findings);

Json json_of(const Tally& tally);
/// Throws BadRecord, also if the counts do not add up.
Tally tally_from(const Json& json);

}  // namespace shisen
