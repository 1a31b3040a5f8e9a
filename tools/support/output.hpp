// The one rule for the files that options write: an earlier file is replaced only if it is just as
// shisen left it, and only by the whole result of a run.
#pragma once

#include <functional>

#include "tools/support/files.hpp"

namespace shisen {

/// A text that has this in it gets a checksum there, by which it is known again.
inline constexpr std::string_view checksum_mark = "shisen-checksum-0000000000000000";

struct FileKind {
  std::string_view name;
  /// For a format with no room for a checksum: whether the file has just the form that is written.
  bool (*has_own_form)(const fs::path&) = nullptr;
};

struct Output {
  std::string path;
  const FileKind* kind = nullptr;
  std::function<std::string()> text;
};

/// Throws Error unless the file is new, empty, a stream, or shisen's own file of that kind.
void require_replaceable(const fs::path& path, const FileKind& kind);

/// For a file that was not written by `write_output`, once it is whole.
void note_checksum(const fs::path& path);

/// Returns false, and writes nothing, if a part of a result would replace an earlier file.
bool write_output(const Output& output, bool is_whole);

}  // namespace shisen
