// Files that are slow to make and are the same on each run, kept in $XDG_CACHE_HOME/shisen.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "tools/support/files.hpp"
#include "tools/support/text.hpp"

namespace shisen {

/// Makes a file, and returns the files that it was made from. Nothing if it could not be made,
/// or if those are not known.
using Maker = std::function<std::optional<Strings>()>;

/// An entry is used only if this user stored it under the same key, its bytes are whole, and the
/// files that it was made from are unchanged. No trouble with the folder is an error.
class FileCache {
 public:
  /// Past `max_bytes`, the entries that were not used for longest are removed.
  explicit FileCache(fs::path folder = usual_folder(), std::uintmax_t max_bytes = 256 << 20)
      : folder_(std::move(folder)), max_bytes_(max_bytes) {}

  /// Copies the entry to `file`, or else has `make` write that file, and stores it. The key holds
  /// all else that decides its bytes. Returns false if `make` gave nothing.
  bool provide(const fs::path& file, std::string_view key, const Maker& make) const;
  /// The same for a file that only saves time: it is not made if it could not be stored.
  bool offer(const fs::path& file, std::string_view key, const Maker& make) const;

 private:
  /// Empty if the user has no home.
  static fs::path usual_folder();

  bool is_writable() const;
  void trim() const;

  fs::path folder_;
  std::uintmax_t max_bytes_;
};

}  // namespace shisen
