// A history: a file of JSON lines, one for each recorded run (docs/formats.md).
#pragma once

#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "tools/gate/conditions.hpp"
#include "tools/gate/timing.hpp"
#include "tools/runner/git.hpp"

namespace shisen {

struct RecordedResult {
  std::string solution;
  std::optional<Revision> revision;  ///< Of that solution's code.
  std::string set;
  std::string set_hash;
  std::uint64_t boards = 0;
  std::vector<double> samples;    ///< Seconds per board, one for each process.
  std::string yardstick_id;       ///< Empty if the record has no key `yardstick`.
  std::vector<double> yardstick;  ///< Its seconds per board, beside each sample.
  std::optional<double> instructions;
  Toolchain toolchain;  ///< Empty if the record has no key `compiler`.
};

struct HistoryRecord {
  std::string time;  ///< UTC, in ISO 8601.
  Environment environment;
  std::string rules;
  std::vector<RecordedResult> results;  ///< At least one. The first gives the record its commit.
  std::string method;                   ///< How they were timed. Empty in format version 1.
  std::string release;                  ///< Of shisen. Empty if the record has no key `version`.

  /// The name of a result's set, with a remark if the cache was cold.
  std::string label_of(const RecordedResult& result) const {
    return method.ends_with(name_of(Cache::cold)) ? result.set + " (cold cache)" : result.set;
  }
};

/// Of this machine, now. Each result gets the commit of its submission's code; if that cannot be
/// read, `progress` gets a note. Measurements of other submissions are left out.
HistoryRecord record_of(const BenchResult& result, std::span<const Submission> submissions,
                        Progress& progress);

/// Other writers, a kill or a full disk cannot harm the records that are there.
void append_record(const fs::path& history, const HistoryRecord& record);

/// Whether the file is a history, to which records may be added.
bool is_history(const fs::path& path);

struct History {
  std::vector<HistoryRecord> records;
  std::vector<std::string> problems;  ///< One for each line that could not be read.
};

/// Throws BadRecord at input that cannot be a history at all.
History read_history(std::istream& input);
History read_history_file(const fs::path& path);

}  // namespace shisen
