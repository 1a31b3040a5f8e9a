#include "tools/support/output.hpp"

#include <sys/xattr.h>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "tools/support/text.hpp"

namespace shisen {
namespace {

constexpr std::size_t checksum_digits = 16;
constexpr std::string_view checksum_label =
    checksum_mark.substr(0, checksum_mark.size() - checksum_digits);
constexpr std::uintmax_t max_checked_bytes = 256 << 20;
// A format with no room for a checksum has it in this extended attribute, where there are those.
constexpr const char* attribute = "user.shisen.checksum";

// Fills the last mark with a hash of the kind and of the rest of the text. Empty if there is no
// mark.
std::string with_checksum(std::string text, const FileKind& kind) {
  const std::size_t mark = text.rfind(checksum_label);
  if (mark == npos) return {};
  text.erase(mark + checksum_label.size(), checksum_digits);
  return text.insert(mark + checksum_label.size(), in_hex(hash_text(text, hash_text(kind.name))));
}

bool is_own(const fs::path& path, const FileKind& kind) {
  if (kind.has_own_form == nullptr) {
    const std::string text = read_start(path, std::min(fs::file_size(path), max_checked_bytes));
    return with_checksum(text, kind) == text;
  }
  std::string noted(checksum_digits, 0);
  const bool has_note = getxattr(path.c_str(), attribute, noted.data(), noted.size()) > 0;
  return kind.has_own_form(path) && (!has_note || noted == hash_of_file(path));
}

}  // namespace

void require_replaceable(const fs::path& path, const FileKind& kind) {
  if (!holds_data(path) || is_own(path, kind)) return;
  throw Error(
      tr("{} is not {} just as shisen wrote it, so it was left as it is; move it away, or "
         "choose another name",
         path.string(), translated(kind.name)));
}

void note_checksum(const fs::path& path) {
  if (holds_data(path))
    setxattr(path.c_str(), attribute, hash_of_file(path).data(), checksum_digits, 0);
}

// The file is looked at again, since someone may have saved it during the run.
bool write_output(const Output& output, bool is_whole) {
  const auto& [path, kind, text] = output;
  if (!is_whole && holds_data(path)) return false;
  require_replaceable(path, *kind);
  replace_file(path, kind->has_own_form != nullptr ? text() : with_checksum(text(), *kind));
  note_checksum(path);
  return true;
}

}  // namespace shisen
