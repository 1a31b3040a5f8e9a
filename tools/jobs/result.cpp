#include "tools/jobs/result.hpp"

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

Rules rules_from(const Json& json) {
  const auto number = [&](const char* key) { return static_cast<int>(count_in(json, key)); };
  return {.bends = number("bends"),
          .ring = flag_in(json, "ring"),
          .copies = number("copies"),
          .kinds = json.contains("kinds") ? number("kinds") : judge_rules.kinds,
          .gravity = json.contains("gravity") && flag_in(json, "gravity")};
}

Json citation_of(const Json& seed, std::string_view family, const Rules& rules) {
  return {{"seed", seed},
          {"family", family.empty() ? Json() : Json(family)},
          {"rules", describe(rules)},
          {"version", build::version}};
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

Json edits_json(const Fix& fix) {
  Json edits = Json::array();
  for (const auto& [file, line, old_text, new_text] : fix.edits) {
    edits.push_back({{"file", file}, {"line", line}, {"old", old_text}, {"new", new_text}});
  }
  return edits;
}

Json json_of(const Fix& fix) { return {{"edits", edits_json(fix)}, {"plan", fix.plan}}; }

Json rows_of(const Calls& calls) {
  Json all = Json::array();
  for (const Board& board : calls) all.push_back(board.rows);
  return all;
}

Json json_of(const PartialFix& partial) {
  return {{"edits", edits_json(partial.change)},
          {"board", partial.next.calls.back().rows},
          {"calls", rows_of(partial.next.calls)},
          {"kind", name_of(partial.next.kind)}};
}

Json json_of(std::span<const Failure> failures) {
  const auto if_any = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json all = Json::array();
  for (const Failure& failure : failures) {
    Json suspects = Json::array();
    for (const auto& [file, line, why, code] : failure.diagnosis.suspects) {
      suspects.push_back({{"file", file}, {"line", line}, {"why", why}, {"code", code}});
    }
    const Answer& expected = failure.expected;
    const std::optional<Fix>& fix = failure.fix;
    const std::optional<PartialFix>& partial = failure.partial_fix;
    all.push_back({{"solution", failure.solution},
                   {"kind", name_of(failure.kind)},
                   {"symptom", name_of(failure.symptom)},
                   {"calls", rows_of(failure.calls)},
                   {"expected", expected.is_decided() ? Json(expected.text()) : Json()},
                   {"actual", or_null(failure.actual)},
                   {"message", failure.message},
                   {"index", in_digits(failure.index())},
                   {"first_seen", failure.first_seen.rows},
                   {"replay", if_any(failure.replay)},
                   {"saved", if_any(failure.saved)},
                   {"likely_cause", if_any(failure.diagnosis.likely_cause)},
                   {"suspects", suspects},
                   {"fix", fix ? json_of(*fix) : Json()},
                   {"partial_fix", partial ? json_of(*partial) : Json()},
                   {"printed", if_any(failure.diagnosis.printed)},
                   {"beyond_the_judge", if_any(failure.beyond_the_judge())}});
  }
  return all;
}

Json json_of(const Tally& tally) {
  Json families = Json::object();
  for (const auto& [name, each] : tally.by_origin) {
    families[name] = {{"boards", each.boards}, {"solvable", each.solvable}};
  }
  Json sizes = Json::object();
  for (std::size_t i = 0; i < size_classes.size(); ++i) {
    sizes[size_class_name(i)] = tally.by_size[i];
  }
  return {{"boards", tally.boards},
          {"solvable", tally.solvable},
          {"by_search", tally.by_search},
          {"by_proof", tally.by_proof},
          {"undecided", tally.undecided},
          {"searched_out", tally.searched_out},
          {"refereed", tally.refereed},
          {"families", families},
          {"sizes", sizes}};
}

Tally tally_from(const Json& json) {
  Tally tally{.boards = count_in(json, "boards"),
              .solvable = count_in(json, "solvable"),
              .by_search = count_in(json, "by_search"),
              .by_proof = count_in(json, "by_proof"),
              .undecided = count_in(json, "undecided"),
              .searched_out = count_in(json, "searched_out")};
  if (json.contains("refereed")) tally.refereed = count_in(json, "refereed");
  for (std::size_t i = 0; i < size_classes.size(); ++i) {
    tally.by_size[i] = count_in(member(json, "sizes"), size_class_name(i));
  }
  for (const auto& family : member(json, "families").items()) {
    const Json& counts = family.value();
    tally.by_origin[family.key()] = {count_in(counts, "boards"), count_in(counts, "solvable")};
  }

  std::uint64_t solvable = 0;
  for (const auto& [name, origin] : tally.by_origin) solvable += origin.solvable;
  const bool adds_up = tally.undecided <= tally.boards && solvable == tally.solvable &&
                       solvable <= tally.boards && tally.refereed <= tally.boards &&
                       tally.by_search + tally.by_proof == tally.boards - tally.undecided;
  if (!adds_up) throw BadRecord("damaged: its counts do not add up");
  return tally;
}

}  // namespace shisen
