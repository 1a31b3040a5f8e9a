#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "base/error.hpp"

namespace shisen {
namespace {

std::atomic<int> scratch_folders{0};

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

// True for a file such as /dev/stdout, which renaming would destroy.
bool is_special(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
}

void write_and_rename(const fs::path& draft, const fs::path& path, std::string_view text) {
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file.is_open()) throw_system_error("cannot write " + path.string());
  write_all(file, text, path);
  if (fsync(file.number()) != 0 || rename(draft.c_str(), path.c_str()) != 0) {
    throw_system_error("cannot write " + path.string());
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
  const Descriptor file = open_file(path, O_RDONLY);
  std::string text;
  std::array<char, 1 << 16> chunk{};
  while (const ssize_t count = read(file.number(), chunk.data(), chunk.size())) {
    if (count < 0) throw_system_error("cannot read " + path.string());
    if (text.size() + count > max_bytes) {
      throw std::system_error(
          std::make_error_code(std::errc::file_too_large),
          fmt::format("{} is past the limit of {} MiB", path.string(), max_bytes >> 20));
    }
    text.append(chunk.data(), count);
  }
  return text;
}

std::string read_start(const fs::path& path, std::size_t bytes) {
  std::string text(bytes, 0);
  const ssize_t count = read(open_file(path, O_RDONLY).number(), text.data(), bytes);
  if (count < 0) throw_system_error("cannot read " + path.string());
  text.resize(count);
  return text;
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

void replace_file(const fs::path& path, std::string_view text) {
  if (is_special(path)) return write_all(open_file(path, O_WRONLY), text, path);
  const fs::path target = fs::is_symlink(path) ? fs::weakly_canonical(path) : path;
  const fs::path draft = fmt::format("{}.{}.part", target.string(), getpid());
  try {
    write_and_rename(draft, target, text);
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
  // Without this, the rename itself could be lost with the power.
  const Descriptor folder(open(folder_of(target).c_str(), O_RDONLY | O_CLOEXEC));
  if (folder.is_open()) fsync(folder.number());
}

void require_writable(const fs::path& path) {
  const bool is_folder = fs::is_directory(path);
  if (is_folder) errno = EISDIR;
  if (is_folder || access((is_special(path) ? path : folder_of(path)).c_str(), W_OK) != 0) {
    throw_system_error("cannot write " + path.string());
  }
}

// The lock is on a file beside the real one, since replace_file gives that a new inode each time.
FileLock::FileLock(const fs::path& path) {
  if (path.empty() || is_special(path)) return;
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
