// What a solution loaded when it ran, so that stored progress notices a change in it.
#pragma once

#include "tools/runner/build.hpp"
#include "tools/runner/submission.hpp"

namespace shisen {

std::map<fs::path, std::string> hashes_of(const std::set<fs::path>& files);

/// The build's own file, those that its compiler read, and those that its workers have loaded so
/// far.
std::set<fs::path> files_used_by(const Build& build);

/// Its toolchain, its limits, and one hash of its `file_hashes`, whatever folders they lie in. The
/// submission must have its own process.
Fingerprint fingerprint_of(const Submission& submission);

/// The programs and scripts among the words of a command. It may well load more than these.
std::set<fs::path> files_named_in(std::string_view command);

/// The code and data that workers load as they run, which may differ from board to board.
class LoadedCode {
 public:
  /// A key is the number of the solution and the path from its folder, as in "0:lib/util.py".
  using Hashes = std::map<std::string, std::string>;

  static std::string path_in(const std::string& key) { return key.substr(key.find(':') + 1); }

  explicit LoadedCode(std::span<const Submission> submissions) : submissions_(submissions) {}

  /// Takes over what an earlier part of the run loaded. Returns a file that has changed since.
  std::optional<std::string> adopt(const Hashes& earlier);
  /// The hash of each file, as it was when it was first seen.
  const Hashes& hashes();

 private:
  std::span<const Submission> submissions_;
  Hashes hashes_;
};

}  // namespace shisen
