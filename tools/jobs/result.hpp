// The parts of JSON that the results of many commands share. docs/formats.md documents every key.
#pragma once

#include "tools/diagnosis/failure.hpp"
#include "tools/support/json.hpp"

namespace shisen {

inline constexpr int json_schema = 1;

/// The keys that every command's object starts with.
Json json_header(std::string_view command, const Rules& rules = judge_rules,
                 std::optional<std::uint64_t> seed = std::nullopt);

Json json_of(const Rules& rules);
/// From an object with those keys. Throws BadRecord.
Rules rules_from(const Json& json);
/// The last columns of every CSV file: `seed` (null if there is none), `family` (likewise, if it is
/// empty), `rules` and `version`.
Json citation_of(const Json& seed, std::string_view family, const Rules& rules);
Json json_of(const StreamSpec& spec);
Json json_of(const OracleOptions& oracle);
Json json_of(const Tally& tally);
/// Throws BadRecord, also if the counts do not add up.
Tally tally_from(const Json& json);
Json json_of(const Fix& fix);
Json json_of(std::span<const Failure> failures);
/// The verdict, the counts and the failures.
template <typename AnyTally>
Json json_of(const FindingsOf<AnyTally>& findings) {
  Json json{{"verdict", findings.verdict().name()},
            {"complete", findings.complete},
            {"interrupted", findings.interrupted}};
  json.update(json_of(findings.tally));
  json["failures"] = json_of(findings.failures);
  return json;
}

}  // namespace shisen
