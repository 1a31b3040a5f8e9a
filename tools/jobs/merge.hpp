// `merge`: adds up the results of the shards of one run.
#pragma once

#include "tools/jobs/shard.hpp"

namespace shisen {

struct Merged {
  struct Part {
    std::string file;
    bool complete = false;
    Json result;  ///< As it was written: a later release may know more kinds of failure.
  };

  Json first;  ///< The first result, for the keys that all share.
  Strings solutions;
  std::optional<std::uint64_t> total;
  std::uint64_t shards = 0;
  std::map<std::uint64_t, Part> parts;
  std::uint64_t items = 0;  ///< Boards or deals, in all the parts.
  /// The keys `code` and `shisen` of one result of each release.
  std::map<std::string, Json> provenances;
  LoadedCode::Hashes loaded;
  Strings notes;

  /// Throws BadRecord at a damaged result, a duplicate, or a result of another run.
  void add(const std::string& file, std::string_view text);

  /// The sum of the tallies that `read` finds in the results. Throws BadRecord.
  template <typename AnyTally>
  AnyTally sum(AnyTally (*read)(const Json&)) const {
    AnyTally tally;
    for (const auto& [index, part] : parts) {
      tally += naming_errors(part.file, [&, &result = part.result] { return read(result); });
    }
    return tally;
  }

  Json failures() const;
  std::vector<std::uint64_t> missing() const;
  /// Those that stopped before their end.
  std::vector<std::uint64_t> unfinished() const;
  /// Every shard is there and finished, and together they have the run's total.
  bool is_complete() const;
  /// `undecided` counts the items that no shard decided.
  Verdict verdict(std::uint64_t undecided) const;
};

/// `tally` is the JSON of the sum.
Json json_of(const Merged& merged, const Json& tally);

}  // namespace shisen
