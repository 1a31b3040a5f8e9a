// Keeps the progress of a long run in a file.
#pragma once

#include "base/clock.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "crosscheck/pipeline.hpp"

namespace shisen {

/// Of all of a record but its own key "checksum".
std::string checksum_of(Json record);

/// How far one shard of one run has come, kept in a file. docs/formats.md has the format.
class Checkpoint {
 public:
  /// With an empty path, nothing is kept.
  Checkpoint(fs::path path, Json run_identity, Json code, const Schedule& schedule);

  /// The start, if there is no file. Throws BadRecord, and leaves the file alone, if it is damaged
  /// or from another run.
  ResumePoint load();
  /// Whether some of what was loaded was done by code of which the file had no fingerprint.
  bool is_unconfirmed() const { return is_unconfirmed_; }
  /// Replaces the file in one step, or throws and leaves it as it was.
  void save(const ResumePoint& resume_point) const;
  /// The same, but at most once a second.
  void save_if_due(const ResumePoint& resume_point);

  ResumePoint parse(std::string_view text);
  std::string text_of(const ResumePoint& resume_point) const;

 private:
  fs::path path_;
  Json run_;
  Json code_;
  Schedule schedule_;
  bool is_unconfirmed_ = false;
  Stopwatch since_saved_;
};

}  // namespace shisen
