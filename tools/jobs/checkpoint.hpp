// Keeps the progress of a long run in a file.
#pragma once

#include "base/clock.hpp"
#include "tools/jobs/shard.hpp"
#include "tools/support/files.hpp"

namespace shisen {

/// The hash of a record without its key "checksum".
std::string checksum_of(Json record);

/// How far one shard of one run has come, kept in a file. docs/formats.md has the format.
class Checkpoint {
 public:
  /// Gets the stored tally. Throws BadRecord if that is damaged.
  using TallyReader = std::function<void(const Json&)>;

  /// With an empty path, nothing is kept. Throws Error if another run is using the file.
  Checkpoint(fs::path path, const RunSpec& run, const Schedule& schedule);

  /// Returns how many blocks are done: 0 if there is no file. Throws BadRecord, and leaves the file
  /// alone, if it is damaged or from another run.
  std::uint64_t load(const TallyReader& read_tally);
  /// The same from the text of a file.
  std::uint64_t parse(std::string_view text, const TallyReader& read_tally);

  /// If someone's program or another release did the blocks, runs a sample of them again with
  /// `passes`, up to the first that fails. Returns notes on what cannot be confirmed. Throws as
  /// `load` does.
  Strings run_sample_again(std::uint64_t blocks, const std::function<bool(IndexRange)>& passes);

  /// Replaces the file in one step, or throws and leaves it as it was.
  void save(std::uint64_t blocks, const Json& tally);
  std::string text_of(std::uint64_t blocks, const Json& tally);
  /// Whether a second has passed since it was saved.
  bool is_due() const { return since_saved_.seconds() >= 1; }

  /// The files that the solutions have loaded, also before the checkpoint.
  const LoadedCode::Hashes& loaded() { return loaded_.hashes(); }

 private:
  std::string left_alone() const {
    return "the checkpoint " + path_.string() + " was left as it is";
  }

  fs::path path_;
  FileLock lock_;
  std::span<const Submission> submissions_;
  Json run_;
  Json provenance_;
  LoadedCode loaded_;
  Schedule schedule_;
  bool is_from_another_release_ = false;  ///< Another release did some of its blocks.
  Stopwatch since_saved_;
};

}  // namespace shisen
