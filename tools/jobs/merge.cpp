#include "tools/jobs/merge.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace shisen {
namespace {

Json parse_shard_result(std::string_view text) {
  Json result = parse_object(text);
  if (result.contains("error")) {
    throw BadRecord("that shard ended with an error: " + text_in(result, "error"));
  }
  if (const std::uint64_t schema = count_in(result, "schema"); schema != json_schema) {
    throw BadRecord(fmt::format("schema {}, but this release reads only schema 1", schema));
  }
  if (!result.contains("shard")) throw BadRecord("not a result of a command that takes shards");
  // These are read only to throw now if they are damaged.
  text_in(result, "command");
  solution_names_in(result);
  for (const Json& failure : array_in(result, "failures")) {
    for (const char* key : {"solution", "kind", "message"}) text_in(failure, key);
    if (array_in(failure, "calls").empty()) throw BadRecord("damaged: a failure has no calls");
  }
  if ((text_in(result, "verdict") == "fail") == result["failures"].empty()) {
    throw BadRecord("damaged: its verdict and its failures disagree");
  }
  return result;
}

// "0:lib/util.py" as "0:util.py". The number is that of the solution.
std::string module_name(const std::string& key) {
  const fs::path file = LoadedCode::path_in(key);
  const fs::path name = (file.stem() == "__init__" ? file.parent_path() : file).filename();
  return fmt::format("{}:{}", leading_number(key), name.string());
}

// Compares it with one earlier result of each release. Throws BadRecord if the code has changed.
void add_provenance(Merged& merged, const Json& own) {
  // Releases that did not store their version are told apart by whether they stored `code`.
  const std::string its_release =
      own.contains("shisen") ? text_in(own["shisen"], "version") : std::to_string(own.size());
  merged.provenances.emplace(its_release, own);
  bool is_confirmed = true;
  for (const auto& [release, other] : merged.provenances) is_confirmed &= confirms_code(own, other);
  if (!is_confirmed && std::ranges::count(merged.notes, from_another_release) == 0) {
    merged.notes.emplace_back(from_another_release);
  }
}

// Throws BadRecord if a file is not as an earlier shard loaded it.
void add_loaded_files(Merged& merged, const LoadedCode::Hashes& loaded) {
  // Another shard may have found a module of the same name in another folder.
  std::map<std::string, std::set<std::string>> hashes_by_name;
  for (const auto& [key, hash] : merged.loaded) hashes_by_name[module_name(key)].insert(hash);
  for (const auto& [key, hash] : loaded) {
    const auto others = hashes_by_name.find(module_name(key));
    const bool is_other_file = others != hashes_by_name.end() && !others->second.contains(hash);
    if (merged.loaded.emplace(key, hash).first->second == hash && !is_other_file) continue;
    throw BadRecord(fmt::format("from another run: {} has changed", LoadedCode::path_in(key)));
  }
}

Shard shard_in(const Json& result) {
  const Shard shard{.index = count_in(member(result, "shard"), "index"),
                    .count = count_in(member(result, "shard"), "count")};
  if (shard.index >= shard.count || shard.count > max_shards) {
    throw BadRecord("damaged: there is no such shard");
  }
  return shard;
}

void require_same_run(const Merged& merged, const Json& result, Shard shard) {
  std::string difference = first_difference(identity_in(result), identity_in(merged.first));
  if (shard.count != merged.shards) {
    difference = fmt::format("it is one of {} shards, not of {}", shard.count, merged.shards);
  }
  if (difference.empty()) return;
  throw BadRecord(
      fmt::format("from another run than {}: {}", merged.parts.begin()->second.file, difference));
}

void add_result(Merged& merged, const std::string& file, const Json& result) {
  const std::uint64_t items = count_in(result, "boards");
  const Shard shard = shard_in(result);
  if (merged.parts.empty()) {
    merged = {.first = result, .solutions = solution_names_in(result), .shards = shard.count};
    if (!member(result, "total").is_null()) merged.total = count_in(result, "total");
  }
  require_same_run(merged, result, shard);
  add_provenance(merged, provenance_in(result));
  add_loaded_files(merged, loaded_in(result));
  const bool is_second_shard = merged.parts.size() == 1;
  for (const std::string& solution : merged.solutions) {
    const auto caveat = caveat_about(solution);
    if (caveat && is_second_shard) merged.notes.push_back(*caveat);
  }
  if (merged.parts.contains(shard.index)) {
    throw BadRecord(fmt::format("a duplicate: {} is shard {}/{} too",
                                merged.parts[shard.index].file, shard.index, shard.count));
  }
  if (items > endless - merged.items) {
    throw BadRecord("damaged: more boards than any run has");
  }
  const bool complete = flag_in(result, "complete") && !flag_in(result, "interrupted");
  merged.parts[shard.index] = {file, complete, result};
  merged.items += items;
  for (const Json& note : result.contains("notes") ? array_in(result, "notes") : Json::array()) {
    merged.notes.push_back(
        fmt::format("{}: {}", file, note.is_string() ? note.get<std::string>() : json_text(note)));
  }
}

}  // namespace

void Merged::add(const std::string& file, std::string_view text) {
  naming_errors(file, [&] { add_result(*this, file, parse_shard_result(text)); });
}

Json Merged::failures() const {
  Json all = Json::array();
  for (const auto& [index, part] : parts) {
    all.insert(all.end(), part.result["failures"].begin(), part.result["failures"].end());
  }
  return all;
}

std::vector<std::uint64_t> Merged::missing() const {
  std::vector<std::uint64_t> absent;
  for (std::uint64_t index = 0; index < shards; ++index) {
    if (!parts.contains(index)) absent.push_back(index);
  }
  return absent;
}

std::vector<std::uint64_t> Merged::unfinished() const {
  std::vector<std::uint64_t> stopped;
  for (const auto& [index, part] : parts) {
    if (!part.complete) stopped.push_back(index);
  }
  return stopped;
}

bool Merged::is_complete() const {
  return parts.size() == shards && unfinished().empty() && items > 0 &&
         items == total.value_or(items);
}

Verdict Merged::verdict(std::uint64_t undecided) const {
  return Verdict({.examined = items,
                  .failed = failures().size(),
                  .undecided = undecided,
                  .complete = is_complete()});
}

Json json_of(const Merged& merged, const Json& tally) {
  Json json = json_header("merge");
  json["merged"] = merged.first["command"];
  for (const char* key : {"seed", "rules", "options", "solutions", "total"}) {
    json[key] = merged.first[key];
  }
  json.update({{"shards", merged.shards},
               {"missing", merged.missing()},
               {"unfinished", merged.unfinished()}});
  json.update({{"verdict", merged.verdict(count_in(tally, "undecided")).name()},
               {"complete", merged.is_complete()},
               {"interrupted", false}});
  json.update(tally);
  json.update({{"failures", merged.failures()}, {"notes", merged.notes}});
  return json;
}

}  // namespace shisen
