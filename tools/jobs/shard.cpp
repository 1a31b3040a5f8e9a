#include "tools/jobs/shard.hpp"

#include "base/build_info.hpp"
#include "tools/runner/built_in.hpp"
#include "tools/runner/solution_name.hpp"

namespace shisen {

Json json_of(const RunSpec& run) {
  Json json = json_header(run.command, run.setup.rules, run.seed);
  json["options"] = run.options;
  json["options"].update(json_of(run.setup.oracle));
  json["total"] = in_digits(run.total);
  json.update({{"solutions", Json::array()}, {"code", Json::array()}});
  for (const Submission& each : run.submissions) {
    json["solutions"].push_back({{"name", each.name}, {"identity", each.identity}});
    json["code"].push_back(Json(each.fingerprint));
  }
  json["shisen"] = {{"version", build::version}, {"oracle", built_in_source_hash("bruteforce")}};
  if (run.uses_clearing_search) json["shisen"]["search"] = built_in_source_hash("solver");
  json["shard"] = {{"index", run.shard.index}, {"count", run.shard.count}};
  return json;
}

Strings solution_names_in(const Json& result) {
  Strings names;
  for (const Json& each : array_in(result, "solutions")) names.push_back(text_in(each, "name"));
  return names;
}

Json identity_in(const Json& result) {
  Json identity = Json::object();
  for (const char* key : {"command", "seed", "rules", "options", "total"}) {
    identity[key] = member(result, key);
  }
  for (const Json& solution : array_in(result, "solutions")) {
    identity["solutions"].push_back(text_in(solution, "identity"));
  }
  return identity;
}

Json provenance_in(const Json& result) {
  Json provenance = Json::object();
  for (const char* key : {"code", "shisen"}) {
    if (result.contains(key)) provenance[key] = result[key];
  }
  return provenance;
}

bool confirms_code(const Json& stored, const Json& wanted) {
  // Without the key `shisen`, the hashes in `code` were made in another way.
  const bool names_its_release = stored.contains("shisen");
  if (!stored.contains("code") || !wanted.contains("code") ||
      names_its_release != wanted.contains("shisen")) {
    return false;
  }
  const Json& code = array_in(stored, "code");
  if (code.size() != array_in(wanted, "code").size()) {
    throw BadRecord("damaged: \"code\" does not fit its solutions");
  }
  // What is built into shisen may change from one release to the next.
  const bool is_same_release = !names_its_release || text_in(stored["shisen"], "version") ==
                                                         text_in(wanted["shisen"], "version");
  for (std::size_t i = 0; i < code.size(); ++i) {
    const std::string difference = first_difference(code[i], wanted["code"][i]);
    const bool is_built_in = code[i].contains("source");
    if (difference.empty() || (is_built_in && !is_same_release)) continue;
    throw BadRecord(
        fmt::format("from another run: solution {} has changed: {}", i + 1, difference));
  }
  if (!names_its_release || !is_same_release) return false;
  const std::string difference = first_difference(stored["shisen"], wanted["shisen"]);
  if (difference.empty()) return true;
  throw BadRecord("from another run: shisen itself has changed: " + difference);
}

Json json_of(const LoadedCode::Hashes& loaded) {
  Json json = Json::array();
  for (const auto& [file, hash] : loaded) json.push_back({{"file", file}, {"hash", hash}});
  return json;
}

LoadedCode::Hashes loaded_in(const Json& stored) {
  LoadedCode::Hashes loaded;
  if (!stored.contains("loaded")) return loaded;
  for (const Json& each : array_in(stored, "loaded")) {
    loaded[text_in(each, "file")] = text_in(each, "hash");
  }
  return loaded;
}

std::optional<std::string> caveat_about(const std::string& solution) {
  if (!SolutionName::parse(solution).is_command()) return std::nullopt;
  return solution +
         ": what a command loads is not known, so it cannot be confirmed that the same code ran "
         "throughout";
}

}  // namespace shisen
