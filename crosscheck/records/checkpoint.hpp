// Keeps the progress of a long run in a file.
#pragma once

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
  Checkpoint(fs::path path, Json run_identity, const Schedule& schedule);

  /// The start, if there is no file. Throws BadRecord, and leaves the file alone, if it is damaged
  /// or from another run.
  ResumePoint load() const;
  /// Replaces the file in one step, or throws and leaves it as it was.
  void save(const ResumePoint& resume_point) const;

  ResumePoint parse(std::string_view text) const;
  std::string text_of(const ResumePoint& resume_point) const;

 private:
  fs::path path_;
  Json run_;
  Schedule schedule_;
};

}  // namespace shisen
