#include "crosscheck/records/result.hpp"

#include <algorithm>

#include "base/build_info.hpp"

namespace shisen {

Json json_header(std::string_view command, const Rules& rules, std::optional<std::uint64_t> seed) {
  return {{"schema", json_schema},   {"version", build::version}, {"command", command},
          {"seed", in_digits(seed)}, {"rules", json_of(rules)},   {"options", Json::object()}};
}

Json json_of(const Rules& rules) {
  const auto [bends, ring, copies, kinds, gravity] = rules;
  Json json{{"bends", bends}, {"ring", ring}, {"copies", copies}};
  // Absent at their defaults, since stored results are compared by their rules.
  if (kinds != judge_rules.kinds) json["kinds"] = kinds;
  if (gravity) json["gravity"] = true;
  return json;
}

Json json_of(const StreamSpec& spec) {
  return {{"family", spec.family},
          {"rows", or_null(spec.options.rows)},
          {"cols", or_null(spec.options.cols)},
          {"pairs", or_null(spec.options.pairs)},
          {"wall_share", or_null(spec.options.wall_share)}};
}

Json json_of(const OracleOptions& oracle) {
  return {{"node_budget", in_digits(oracle.node_budget)}, {"proofs", oracle.proofs}};
}

Json json_of(std::span<const Failure> failures) {
  const auto if_any = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json all = Json::array();
  for (const Failure& failure : failures) {
    Json calls = Json::array();
    for (const Board& board : failure.calls) calls.push_back(board.rows);
    Json suspects = Json::array();
    for (const auto& [file, line, why, code] : failure.suspects) {
      suspects.push_back({{"file", file}, {"line", line}, {"why", why}, {"code", code}});
    }
    const Answer& expected = failure.expected;
    all.push_back({{"solution", failure.solution},
                   {"kind", name_of(failure.kind)},
                   {"symptom", name_of(failure.symptom)},
                   {"calls", calls},
                   {"expected", expected.is_decided() ? Json(expected.text()) : Json()},
                   {"actual", or_null(failure.actual)},
                   {"message", failure.message},
                   {"index", in_digits(failure.index())},
                   {"first_seen", failure.first_seen.rows},
                   {"replay", if_any(failure.replay)},
                   {"saved", if_any(failure.saved)},
                   {"likely_cause", if_any(failure.likely_cause)},
                   {"suspects", suspects},
                   {"printed", if_any(failure.printed)},
                   {"beyond_the_judge", if_any(failure.beyond_the_judge())}});
  }
  return all;
}

Json json_of(const Findings& findings) {
  Json json{{"verdict", findings.verdict().name()},
            {"complete", findings.complete},
            {"interrupted", findings.interrupted}};
  json.update(json_of(findings.tally));
  json["failures"] = json_of(findings.failures);
  return json;
}

Json json_of(const Tally& tally) {
  Json families = Json::object();
  for (const auto& [name, boards, solvable, sums, slowest] : tally.by_origin) {
    families[name] = {{"boards", boards}, {"solvable", solvable}};
    if (sums.empty()) continue;
    families[name].update({{"sums", sums},
                           {"max_nanoseconds", slowest.first},
                           {"slowest_index", in_digits(slowest.second)}});
  }
  Json sizes = Json::object();
  for (std::size_t i = 0; i < size_classes.size(); ++i) {
    sizes[size_class_name(i)] = tally.by_size[i];
  }
  return {{"boards", tally.boards},       {"solvable", tally.solvable},
          {"by_search", tally.by_search}, {"by_proof", tally.by_proof},
          {"undecided", tally.undecided}, {"searched_out", tally.searched_out},
          {"families", families},         {"sizes", sizes}};
}

Tally tally_from(const Json& json) {
  Tally tally{.boards = count_in(json, "boards"),
              .solvable = count_in(json, "solvable"),
              .by_search = count_in(json, "by_search"),
              .by_proof = count_in(json, "by_proof"),
              .undecided = count_in(json, "undecided"),
              .searched_out = count_in(json, "searched_out")};
  for (std::size_t i = 0; i < size_classes.size(); ++i) {
    tally.by_size[i] = count_in(member(json, "sizes"), size_class_name(i));
  }
  for (const auto& family : member(json, "families").items()) {
    const Json& counts = family.value();
    OriginCount& origin = tally.origin_named(family.key());
    origin.boards = count_in(counts, "boards");
    origin.solvable = count_in(counts, "solvable");
    if (!counts.contains("sums")) continue;
    for (const auto& sum : counts["sums"].items())
      origin.sums[sum.key()] = count_in(counts["sums"], sum.key());
    origin.slowest = {count_in(counts, "max_nanoseconds"), count_in(counts, "slowest_index")};
  }

  std::uint64_t solvable = 0;
  for (const OriginCount& origin : tally.by_origin) solvable += origin.solvable;
  const bool adds_up = tally.undecided <= tally.boards && solvable == tally.solvable &&
                       solvable <= tally.boards &&
                       tally.by_search + tally.by_proof == tally.boards - tally.undecided;
  if (!adds_up) throw BadRecord("damaged: its counts do not add up");
  return tally;
}

}  // namespace shisen
