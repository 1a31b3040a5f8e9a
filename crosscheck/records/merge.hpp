#pragma once

#include <map>
#include <string>
#include <vector>

#include "crosscheck/records/run_record.hpp"

namespace shisen {

/// Adds up the JSON results of the shards of one run of fuzz or exhaust.
class Merger {
 public:
  /// Throws BadRecord at a damaged result, a duplicate, or a result of another run.
  void add(const std::string& name, std::string_view text);

  /// The rest need a result to have been added. This is the first, for the keys that all share.
  const Json& first() const { return first_; }
  const Tally& tally() const { return tally_; }
  /// In the order of the shards.
  Json failures() const;

  std::uint64_t shards() const { return shards_; }
  std::vector<std::uint64_t> missing() const;
  /// Those that stopped before their end.
  std::vector<std::uint64_t> unfinished() const;
  /// Every shard is there and finished, and together they have the run's total.
  bool is_complete() const;

 private:
  struct Part {
    std::string name;
    bool complete = false;
    Json failures;
  };

  void add_result(const std::string& name, const Json& result);

  Json first_;
  std::string first_name_;
  std::uint64_t shards_ = 0;
  std::map<std::uint64_t, Part> parts_;
  Tally tally_;
};

}  // namespace shisen
