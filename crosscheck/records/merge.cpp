#include "crosscheck/records/merge.hpp"

#include <fmt/format.h>

#include "crosscheck/schedule.hpp"

namespace shisen {
namespace {

void require_shard_result(const Json& result) {
  if (result.contains("error")) {
    throw BadRecord("that shard ended with an error: " + text_in(result, "error"));
  }
  if (const std::uint64_t schema = count_in(result, "schema"); schema != 1) {
    throw BadRecord(fmt::format("schema {}, but this release reads only schema 1", schema));
  }
  const std::string command = text_in(result, "command");
  if (command != "fuzz" && command != "exhaust") throw BadRecord("not a result of fuzz or exhaust");
  if (!member(result, "total").is_null()) count_in(result, "total");
  for (const Json& solution : array_in(result, "solutions")) text_in(solution, "name");
  for (const Json& failure : array_in(result, "failures")) {
    for (const char* key : {"solution", "kind", "message"}) text_in(failure, key);
    if (array_in(failure, "calls").empty()) throw BadRecord("damaged: a failure has no calls");
  }
  if ((text_in(result, "verdict") == "fail") == result["failures"].empty()) {
    throw BadRecord("damaged: its verdict and its failures disagree");
  }
}

}  // namespace

void Merger::add(const std::string& name, std::string_view text) {
  reading(name, [&] { add_result(name, parse_object(text)); });
}

void Merger::add_result(const std::string& name, const Json& result) {
  require_shard_result(result);
  const Tally tally = tally_from(result);
  const Shard shard{count_in(member(result, "shard"), "index"),
                    count_in(member(result, "shard"), "count")};
  if (shard.index >= shard.count || shard.count > max_shards) {
    throw BadRecord("damaged: there is no such shard");
  }
  const bool complete = flag_in(result, "complete") && !flag_in(result, "interrupted");
  const Json identity = run_identity(result);

  if (parts_.empty()) {
    first_ = result;
    first_name_ = name;
    shards_ = shard.count;
  }
  std::string difference = first_difference(identity, run_identity(first_));
  if (shard.count != shards_) {
    difference = fmt::format("it is one of {} shards, not of {}", shard.count, shards_);
  }
  if (!difference.empty()) {
    throw BadRecord(fmt::format("from another run than {}: {}", first_name_, difference));
  }
  if (const auto earlier = parts_.find(shard.index); earlier != parts_.end()) {
    throw BadRecord(fmt::format("a duplicate: {} is shard {}/{} too", earlier->second.name,
                                shard.index, shards_));
  }
  if (tally.boards > endless - tally_.boards) {
    throw BadRecord("damaged: more boards than any run has");
  }
  parts_[shard.index] = {name, complete, result["failures"]};
  tally_ += tally;
}

Json Merger::failures() const {
  Json all = Json::array();
  for (const auto& [index, part] : parts_) {
    all.insert(all.end(), part.failures.begin(), part.failures.end());
  }
  return all;
}

std::vector<std::uint64_t> Merger::missing() const {
  std::vector<std::uint64_t> absent;
  for (std::uint64_t index = 0; index < shards_; ++index) {
    if (!parts_.contains(index)) absent.push_back(index);
  }
  return absent;
}

std::vector<std::uint64_t> Merger::unfinished() const {
  std::vector<std::uint64_t> stopped;
  for (const auto& [index, part] : parts_) {
    if (!part.complete) stopped.push_back(index);
  }
  return stopped;
}

bool Merger::is_complete() const {
  const bool has_total =
      first_["total"].is_null() ? tally_.boards > 0 : tally_.boards == count_in(first_, "total");
  return parts_.size() == shards_ && unfinished().empty() && has_total;
}

}  // namespace shisen
