// Keeps the progress of a long run in a file.
#pragma once

#include "base/clock.hpp"
#include "base/files.hpp"
#include "crosscheck/pipeline.hpp"
#include "crosscheck/records/shard.hpp"

namespace shisen {

/// Of all of a record but its own key "checksum".
std::string checksum_of(Json record);

/// Where a run goes on, and what is known of the work before that.
struct Resumption {
  ResumePoint start;
  Words notes;                       ///< What cannot be confirmed.
  std::vector<Mismatch> mismatches;  ///< In finished blocks that were run again.
};

/// How far one shard of one run has come, kept in a file. docs/formats.md has the format.
class Checkpoint {
 public:
  /// With an empty path, nothing is kept. Throws Error if another run is using the file.
  Checkpoint(fs::path path, const Run& run, const Schedule& schedule);

  /// At the start, if there is no file. If a program or another release did the finished
  /// blocks, `work` does a sample of them again. Throws BadRecord, and leaves the file alone, if it
  /// is damaged or from another run.
  Resumption resume(const BlockWork& work);
  /// Replaces the file in one step, or throws and leaves it as it was.
  void save(const ResumePoint& resume_point);
  /// The same, but at most once a second.
  void save_if_due(const ResumePoint& resume_point);
  /// Of the whole run so far.
  const LoadedCode::Hashes& loaded() { return loaded_.hashes(); }

  ResumePoint parse(std::string_view text);
  std::string text_of(const ResumePoint& resume_point);

 private:
  void run_sample_again(const BlockWork& work, Resumption& resumption) const;

  fs::path path_;
  FileLock lock_;
  std::span<const Submission> submissions_;
  Json run_;
  Json provenance_;
  LoadedCode loaded_;
  Schedule schedule_;
  bool is_from_another_release_ = false;  ///< Some of its blocks are.
  Stopwatch since_saved_;
};

}  // namespace shisen
