#include "crosscheck/records/run_record.hpp"

#include <algorithm>

namespace shisen {

Json json_of(const Tally& tally) {
  Json families = Json::object();
  for (const auto& [name, boards, solvable] : tally.by_origin) {
    families[name] = {{"boards", boards}, {"solvable", solvable}};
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
  Tally tally{count_in(json, "boards"),    count_in(json, "solvable"),
              count_in(json, "by_search"), count_in(json, "by_proof"),
              count_in(json, "undecided"), count_in(json, "searched_out")};
  for (std::size_t i = 0; i < size_classes.size(); ++i) {
    tally.by_size[i] = count_in(member(json, "sizes"), size_class_name(i));
  }
  for (const auto& family : member(json, "families").items()) {
    tally.by_origin.push_back(
        {family.key(), count_in(family.value(), "boards"), count_in(family.value(), "solvable")});
  }
  std::ranges::sort(tally.by_origin, {}, &OriginCount::name);

  std::uint64_t solvable = 0;
  for (const OriginCount& origin : tally.by_origin) solvable += origin.solvable;
  const bool adds_up = tally.undecided <= tally.boards && solvable == tally.solvable &&
                       solvable <= tally.boards &&
                       tally.by_search + tally.by_proof == tally.boards - tally.undecided;
  if (!adds_up) throw BadRecord("damaged: its counts do not add up");
  return tally;
}

Json run_identity(const Json& result) {
  Json identity = Json::object();
  for (const char* key : {"command", "seed", "rules", "options", "total"}) {
    identity[key] = member(result, key);
  }
  for (const Json& solution : array_in(result, "solutions")) {
    identity["solutions"].push_back(text_in(solution, "identity"));
  }
  return identity;
}

}  // namespace shisen
