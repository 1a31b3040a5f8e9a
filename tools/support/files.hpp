// Files and temporary folders. Every failure is a std::system_error that names the file.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace shisen {

namespace fs = std::filesystem;

/// Throws for the current errno.
[[noreturn]] void throw_system_error(const std::string& what);

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

Descriptor open_file(const fs::path& path, int flags);
void write_all(const Descriptor& file, std::string_view text, const fs::path& path);

/// Refuses a file of more than `max_bytes`.
std::string read_file(const fs::path& path, std::size_t max_bytes = 64 << 20);

/// The first bytes of a regular file, or all of a shorter one.
std::string read_start(const fs::path& path, std::size_t bytes);

/// A file that is gone counts as an empty one.
std::string hash_of_file(const fs::path& file);

/// Judged by the paths alone, without following links. A folder is inside itself.
bool is_inside(const fs::path& path, const fs::path& folder);

/// The files in a folder that have the extension, in order of name.
std::set<fs::path> files_in(const fs::path& folder, std::string_view extension);

/// Refuses to touch a file that exists.
void create_file(const fs::path& path, std::string_view text);

/// The end of a chain of links, which need not exist.
fs::path target_of(fs::path path);
/// Whether it is a device, a pipe, /dev/stdout or /dev/fd/N, which can only be written through.
bool is_stream(const fs::path& path);
/// Whether it is a file with something to lose.
bool holds_data(const fs::path& path);
Descriptor open_to_append(const fs::path& path);

/// Its links, owner and permissions stay. After a kill or on a full disk, the file holds either its
/// old text or the new; only one with a second name or an access control list is written in place.
void replace_file(const fs::path& path, std::string_view text);
/// The same in two steps, for a text that grows. The first makes an empty file beside the real one,
/// and the second puts it in that one's place.
fs::path create_part_file(const fs::path& path, std::string_view suffix);
void move_over(const fs::path& part, const fs::path& path);

/// Fails now, rather than after a long run, if the file could not be written.
void require_writable(const fs::path& path);

/// The sole right to write a file, until this object or its process ends.
class FileLock {
 public:
  /// Throws Error if another process has it. An empty path locks nothing.
  explicit FileLock(const fs::path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  fs::path lock_;
  Descriptor file_;
};

/// A folder for temporary files, removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  static bool any_exists();

  const fs::path& path() const { return path_; }
  /// Makes a file in it, and returns its path.
  fs::path add(const fs::path& name, std::string_view text) const;

 private:
  fs::path path_;
};

}  // namespace shisen
