#include "study/deal_log.hpp"

#include <fcntl.h>

#include <fstream>

#include "base/hash.hpp"

namespace shisen {
namespace {

constexpr std::string_view citation_header = ",seed,family,rules,version";

}  // namespace

DealLog::DealLog(fs::path path, const Strings& columns, const DealTally& done)
    : columns_(columns.size()), path_(std::move(path)), lock_(path_) {
  const std::string header = join(columns, ",");
  if (done.deals == 0) {
    replace_file(path_, fmt::format("{}{}\n", header, citation_header));
  } else {
    fs::resize_file(path_, length_to_keep(header, done));
  }
  file_ = open_file(path_, O_WRONLY | O_APPEND);
}

// The bytes of the header and of the rows that the tally counts. It also notes the kind of header.
std::uintmax_t DealLog::length_to_keep(const std::string& header, const DealTally& done) {
  std::uint64_t missing_hashes = 0;
  for (const auto& [size, counts] : done.by_size) missing_hashes += counts.row_hashes;
  std::ifstream file(path_, std::ios::binary);
  std::string line;
  std::getline(file, line);
  has_citations_ = line == header + std::string(citation_header);
  const bool has_header = has_citations_ || line == header;
  for (std::uint64_t row = 0; row < done.deals && std::getline(file, line); ++row) {
    missing_hashes -= hash_of(without_citation(line));
  }
  if (has_header && file.good() && missing_hashes == 0) return file.tellg();
  throw Error(fmt::format(
      "{} does not have the rows of the {} in the checkpoint; give the file that was written then, "
      "or start again without the checkpoint",
      path_.string(), counted(done.deals, "deal")));
}

std::string DealLog::without_citation(std::string_view row) const {
  auto fields = split(row, ',');
  fields.resize(columns_);
  return join(fields, ",") + "\n";
}

void DealLog::append(std::string_view rows) const {
  if (has_citations_ || rows.empty()) return write_all(file_, rows, path_);
  const auto shorten = [&](std::string_view row) { return without_citation(row); };
  write_all(file_, join(split(trimmed(rows), '\n'), "", shorten), path_);
}

// Short, so that the sum over any number of deals stays exact in JSON.
std::uint64_t DealLog::hash_of(std::string_view row) { return hash_text(row) >> 48; }

}  // namespace shisen
