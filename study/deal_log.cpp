#include "study/deal_log.hpp"

#include <fcntl.h>

#include <fstream>

#include "base/hash.hpp"

namespace shisen {
namespace {

constexpr const char* row_hashes = "row_hashes";

// Short, so that the sum over any number of deals stays exact in JSON.
std::uint64_t short_hash(std::string_view row) { return hash_text(row) >> 48; }

// The bytes of the header and of the rows that the tally counts.
std::uintmax_t length_to_keep(const fs::path& path, const std::string& header, const Tally& done) {
  std::uint64_t missing_hashes = 0;
  for (OriginCount origin : done.by_origin) missing_hashes += origin.sums[row_hashes];
  std::ifstream file(path, std::ios::binary);
  std::string line;
  const bool has_header = std::getline(file, line) && line + "\n" == header;
  for (std::uint64_t row = 0; row < done.boards && std::getline(file, line); ++row) {
    missing_hashes -= short_hash(line + "\n");
  }
  if (has_header && file.good() && missing_hashes == 0) return file.tellg();
  throw Error(fmt::format(
      "{} does not have the rows of the {} in the checkpoint; give the file that was written then, "
      "or start again without the checkpoint",
      path.string(), counted(done.boards, "deal")));
}

}  // namespace

DealLog::DealLog(fs::path path, const std::string& header, const Tally& done)
    : path_(std::move(path)), lock_(path_) {
  if (done.boards == 0) {
    replace_file(path_, header);
  } else {
    fs::resize_file(path_, length_to_keep(path_, header, done));
  }
  file_ = open_file(path_, O_WRONLY | O_APPEND);
}

void DealLog::note(std::string_view row, OriginCount& counts) {
  counts.sums[row_hashes] += short_hash(row);
}

}  // namespace shisen
