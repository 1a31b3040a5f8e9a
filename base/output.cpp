#include "base/output.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace shisen {
namespace {

constexpr std::size_t checksum_digits = 16;
constexpr std::string_view label = checksum_mark.substr(0, checksum_mark.size() - checksum_digits);
constexpr std::size_t max_checked_bytes = 256 << 20;

// The last mark gets the hash of the kind and of all the rest. Empty if there is no mark.
std::string with_checksum(std::string text, const FileKind& kind) {
  const std::size_t mark = text.rfind(label);
  if (mark == npos) return {};
  text.erase(mark + label.size(), checksum_digits);
  return text.insert(mark + label.size(), in_hex(hash_text(text, hash_text(kind.name))));
}

bool is_own(const fs::path& path, const FileKind& kind) {
  if (kind.has_own_form != nullptr) return kind.has_own_form(path);
  if (fs::file_size(path) > max_checked_bytes) return false;
  const std::string text = read_file(path, max_checked_bytes);
  return with_checksum(text, kind) == text;
}

}  // namespace

void require_replaceable(const fs::path& path, const FileKind& kind) {
  if (!holds_data(path) || is_own(path, kind)) return;
  throw Error(
      tr("{} is not {} just as shisen wrote it, so it was left as it is; move it away, or "
         "choose another name",
         path.string(), translated(kind.name)));
}

// The file is looked at again, since someone may have saved it during the run.
bool write_output(const Output& output, bool is_whole) {
  const auto& [path, kind, text] = output;
  if (!is_whole && holds_data(path)) return false;
  require_replaceable(path, *kind);
  replace_file(path, kind->has_own_form != nullptr ? text() : with_checksum(text(), *kind));
  return true;
}

}  // namespace shisen
