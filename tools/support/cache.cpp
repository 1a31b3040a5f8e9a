// An entry has a checksum, the names of its sources, a zero byte, and the bytes of the file. The
// checksum covers the key and the state of the sources too, so one comparison finds any change.

#include "tools/support/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <map>
#include <mutex>

#include "base/hash.hpp"

namespace shisen {
namespace {

constexpr std::size_t checksum_length = 16;
constexpr std::string_view entry_prefix = "entry-";

// The system sets the time of the last change, and no program can set it back.
std::string state_of(std::string_view file) {
  struct stat status{};
  if (stat(std::string(file).c_str(), &status) != 0) return "absent";
  return fmt::format("{} {}.{}", status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

// std::hash is several times as fast as hash_text. Where it differs, an entry is only made again.
std::string checksum_of(std::string_view key, std::string_view body) {
  const std::string states = join(split(body.substr(0, body.find('\0')), '\n'), "\n", state_of);
  return in_hex(hash_text(states, hash_text(key, std::hash<std::string_view>()(body))));
}

// An entry holds code that will be run, so nobody else may have written it.
bool is_private(const fs::path& file) {
  struct stat status{};
  return lstat(file.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
         status.st_uid == geteuid() && (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

// False if the entry is absent or cannot be trusted, or if it cannot be read or copied.
bool copy_out(const fs::path& entry, std::string_view key, const fs::path& file) try {
  const std::string stored = is_private(entry) ? read_file(entry) : "";
  if (stored.size() < checksum_length) return false;
  const std::string_view body = std::string_view(stored).substr(checksum_length);
  if (!stored.starts_with(checksum_of(key, body))) return false;
  write_all(open_file(file, O_WRONLY | O_CREAT | O_TRUNC), body.substr(body.find('\0') + 1), file);
  utimensat(AT_FDCWD, entry.c_str(), nullptr, 0);
  return true;
} catch (const std::system_error&) {
  unlink(file.c_str());
  return false;
}

// Other runs see the whole entry or none. Only its owner can read or write it.
void store(const fs::path& entry, std::string_view bytes) {
  std::string part = entry.string() + ".XXXXXX";
  const Descriptor file(mkostemp(part.data(), O_CLOEXEC));
  try {
    write_all(file, bytes, part);
    fs::rename(part, entry);
  } catch (const std::system_error&) {
    if (file.is_open()) unlink(part.c_str());
    throw;
  }
}

// A thread that wants what another is making waits for it.
std::mutex& mutex_of(const fs::path& entry) {
  static std::mutex guard;
  static std::map<fs::path, std::mutex> mutexes;
  const std::scoped_lock lock(guard);
  return mutexes[entry];
}

}  // namespace

fs::path FileCache::usual_folder() {
  for (const auto& [variable, below] :
       {std::pair{"XDG_CACHE_HOME", "shisen"}, std::pair{"HOME", ".cache/shisen"}}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value == '/') return fs::path(value) / below;
  }
  return {};
}

bool FileCache::provide(const fs::path& file, std::string_view key, const Maker& make) const {
  const fs::path entry = folder_ / fmt::format("{}{}", entry_prefix, in_hex(hash_text(key)));
  const std::scoped_lock lock(mutex_of(entry));
  if (!folder_.empty() && copy_out(entry, key, file)) return true;
  const std::optional<Strings> sources = make();
  if (!sources || !is_writable()) return sources.has_value();
  try {
    const std::string body = join(*sources, "\n") + '\0' + read_file(file);
    store(entry, checksum_of(key, body) + body);
    trim();
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): such as a full disk.
  }
  return true;
}

bool FileCache::offer(const fs::path& file, std::string_view key, const Maker& make) const {
  return provide(file, key, [&] { return is_writable() ? make() : std::nullopt; });
}

bool FileCache::is_writable() const {
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  return fs::is_directory(folder_, ignored) && access(folder_.c_str(), W_OK) == 0;
}

void FileCache::trim() const {
  std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
  for (const fs::path& file : fs::directory_iterator(folder_)) {
    if (file.filename().string().starts_with(entry_prefix) && is_private(file))
      newest_first.emplace(fs::last_write_time(file), file);
  }
  std::uintmax_t bytes = 0;
  for (const auto& [time, file] : newest_first) {
    bytes += fs::file_size(file);
    if (bytes > max_bytes_) fs::remove(file);
  }
}

}  // namespace shisen
