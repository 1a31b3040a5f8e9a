#include "tools/support/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <system_error>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "tools/support/text.hpp"

namespace shisen {
namespace {

std::atomic<int> scratch_folders{0};

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

// The N of /dev/fd/N, which /dev/stdout leads to as well.
std::optional<int> descriptor_named_by(const fs::path& path) {
  const fs::path target = target_of(path);
  std::error_code absent;
  if (!fs::equivalent(folder_of(target), "/proc/self/fd", absent)) return std::nullopt;
  return leading_number(target.filename().string());
}

// Gives the part the old file's owner and mode. False if it still could not stand for that file,
// which has a second name or an access control list.
bool takes_the_place_of(const Descriptor& part, const fs::path& target) {
  struct stat old{};
  if (stat(target.c_str(), &old) != 0) return true;
  return old.st_nlink == 1 && getxattr(target.c_str(), "system.posix_acl_access", nullptr, 0) < 0 &&
         fchown(part.number(), old.st_uid, old.st_gid) == 0 &&
         fchmod(part.number(), old.st_mode & ALLPERMS) == 0;
}

// The space is reserved first, so that a full disk leaves the old text.
void copy_into(const fs::path& target, const Descriptor& part) {
  const Descriptor file = open_file(target, O_WRONLY);
  const off_t size = lseek(part.number(), 0, SEEK_END);
  errno = size == 0 ? 0 : posix_fallocate(file.number(), 0, size);
  bool is_copied = errno == 0;
  for (off_t done = 0; is_copied && done < size;) {
    is_copied = sendfile(file.number(), part.number(), &done, size - done) > 0;
  }
  if (!is_copied || ftruncate(file.number(), size) != 0) {
    throw_system_error("cannot write " + target.string());
  }
}

}  // namespace

void throw_system_error(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  const Descriptor old(std::exchange(number_, std::exchange(other.number_, -1)));
  return *this;
}

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

Descriptor open_file(const fs::path& path, int flags) {
  Descriptor file(open(path.c_str(), flags | O_CLOEXEC, 0666));
  if (!file.is_open()) throw_system_error("cannot open " + path.string());
  return file;
}

void write_all(const Descriptor& file, std::string_view text, const fs::path& path) {
  while (!text.empty()) {
    const ssize_t count = write(file.number(), text.data(), text.size());
    if (count < 0 && errno != EINTR) throw_system_error("cannot write " + path.string());
    if (count > 0) text.remove_prefix(count);
  }
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  std::string text = read_start(path, max_bytes + 1);
  if (text.size() <= max_bytes) return text;
  throw std::system_error(
      std::make_error_code(std::errc::file_too_large),
      fmt::format("{} is past the limit of {} MiB", path.string(), max_bytes >> 20));
}

std::string read_start(const fs::path& path, std::size_t bytes) {
  const Descriptor file = open_file(path, O_RDONLY);
  std::string text;
  std::array<char, 1 << 16> chunk{};
  while (const ssize_t count =
             read(file.number(), chunk.data(), std::min(chunk.size(), bytes - text.size()))) {
    if (count < 0) throw_system_error("cannot read " + path.string());
    text.append(chunk.data(), count);
  }
  return text;
}

std::string hash_of_file(const fs::path& file) {
  std::ifstream input(file, std::ios::binary);
  std::uint64_t hash = hash_text("");
  std::string chunk(1 << 16, 0);
  while (input.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
    hash = hash_text(std::string_view(chunk).substr(0, input.gcount()), hash);
  }
  return in_hex(hash);
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

std::set<fs::path> files_in(const fs::path& folder, std::string_view extension) {
  std::set<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().extension() == extension) files.insert(entry.path());
  }
  return files;
}

void create_file(const fs::path& path, std::string_view text) {
  const Descriptor file = open_file(path, O_WRONLY | O_CREAT | O_EXCL);
  try {
    write_all(file, text, path);
  } catch (...) {
    unlink(path.c_str());
    throw;
  }
}

// It stops at a descriptor of this process, since the file behind that is not ours to replace.
fs::path target_of(fs::path path) {
  std::error_code unreadable;
  for (int links = 0; links < 40 && fs::is_symlink(path, unreadable); ++links) {
    if (fs::equivalent(folder_of(path), "/proc/self/fd", unreadable)) break;
    path = folder_of(path) / fs::read_symlink(path);
  }
  return path;
}

bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return descriptor_named_by(path) ||
         (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored));
}

bool holds_data(const fs::path& path) {
  return !is_stream(path) && fs::exists(path) && !fs::is_empty(path);
}

// A descriptor is not opened again, since that would lose its place in the file.
Descriptor open_to_append(const fs::path& path) {
  const std::optional<int> number = descriptor_named_by(path);
  if (!number) return open_file(path, (is_stream(path) ? O_WRONLY : O_RDWR | O_CREAT) | O_APPEND);
  Descriptor copy(fcntl(*number, F_DUPFD_CLOEXEC, 0));
  if (!copy.is_open()) throw_system_error("cannot write " + path.string());
  return copy;
}

fs::path create_part_file(const fs::path& path, std::string_view suffix) {
  const fs::path part = target_of(path).concat(suffix);
  // Until it has the old file's mode, others must not read it.
  const Descriptor file(
      open(part.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, fs::exists(path) ? 0600 : 0666));
  if (!file.is_open()) throw_system_error("cannot write " + path.string());
  return part;
}

void move_over(const fs::path& part, const fs::path& path) {
  const fs::path target = target_of(path);
  const Descriptor file = open_file(part, O_RDONLY);
  if (fsync(file.number()) != 0) throw_system_error("cannot write " + path.string());
  if (!takes_the_place_of(file, target) || rename(part.c_str(), target.c_str()) != 0) {
    copy_into(target, file);
    fs::remove(part);
  }
  // Without this, the rename itself could be lost with the power.
  const Descriptor folder(open(folder_of(target).c_str(), O_RDONLY | O_CLOEXEC));
  if (folder.is_open()) fsync(folder.number());
}

void replace_file(const fs::path& path, std::string_view text) {
  if (is_stream(path)) return write_all(open_to_append(path), text, path);
  const fs::path part = create_part_file(path, fmt::format(".{}.part", getpid()));
  try {
    write_all(open_file(part, O_WRONLY), text, path);
    move_over(part, path);
  } catch (...) {
    unlink(part.c_str());
    throw;
  }
}

void require_writable(const fs::path& path) {
  const auto allows = [](const fs::path& each) { return access(each.c_str(), W_OK) == 0; };
  bool is_writable = false;
  if (const std::optional<int> number = descriptor_named_by(path)) {
    const int flags = fcntl(*number, F_GETFL);
    errno = EBADF;
    is_writable = flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
  } else if (fs::is_directory(path)) {
    errno = EISDIR;
  } else {
    is_writable = (!fs::exists(path) || allows(path)) &&
                  (is_stream(path) || allows(folder_of(target_of(path))));
  }
  if (!is_writable) throw_system_error("cannot write " + path.string());
}

// The lock is on a file beside the real one, since replace_file gives that a new inode each time.
FileLock::FileLock(const fs::path& path) {
  if (path.empty() || is_stream(path)) return;
  const fs::path real = fs::weakly_canonical(fs::absolute(path));
  const fs::path lock = real.parent_path() / ("." + real.filename().string() + ".shisen-lock");
  // The last holder may remove the file between the opening and the locking.
  for (struct stat held{}; held.st_nlink == 0;) {
    file_ = Descriptor(open(lock.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!file_.is_open()) throw_system_error("cannot write " + path.string());
    if (flock(file_.number(), LOCK_EX | LOCK_NB) != 0 || fstat(file_.number(), &held) != 0) {
      if (errno != EWOULDBLOCK) throw_system_error("cannot lock " + path.string());
      throw Error(path.string() + " is in use by another run of shisen; it was left as it is");
    }
  }
  lock_ = lock;
}

FileLock::~FileLock() {
  if (!lock_.empty()) unlink(lock_.c_str());
}

ScratchFolder::ScratchFolder() {
  const char* chosen = std::getenv("TMPDIR");
  const fs::path parent = fs::absolute(chosen == nullptr || *chosen == 0 ? "/tmp" : chosen);
  std::string name = parent / "shisen-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw_system_error("cannot make a folder in " + parent.string());
  }
  // Compilers and sanitizers name a file by its real path.
  path_ = fs::canonical(name);
  ++scratch_folders;
}

bool ScratchFolder::any_exists() { return scratch_folders > 0; }

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
  --scratch_folders;
}

fs::path ScratchFolder::add(const fs::path& name, std::string_view text) const {
  create_file(path_ / name, text);
  return path_ / name;
}

}  // namespace shisen
