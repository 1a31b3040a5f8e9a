#include "tools/study/deal_log.hpp"

#include <fstream>

#include "base/hash.hpp"
#include "tools/support/output.hpp"
#include "tools/support/table.hpp"

namespace shisen {
namespace {

constexpr std::string_view part_suffix = ".part";
constexpr std::string_view deal_columns = "rows cols index board outcome confirmed nodes";
constexpr std::string_view won_prefix = "won_";

bool is_deal_list(const fs::path& path) {
  return is_own_csv(path, fmt::format("{} {}", deal_columns, won_prefix));
}

constexpr FileKind deal_list{"a list of deals", is_deal_list};

// Whether the line could be a row, or the start of one: a row opens with a number and a comma.
bool starts_like_a_row(std::string_view line) {
  const std::size_t after_number = line.find_first_not_of("0123456789");
  return after_number == npos || (after_number > 0 && line[after_number] == ',');
}

}  // namespace

Strings deal_log_columns(std::span<const Submission> strategies) {
  const auto own = split(deal_columns, ' ');
  Strings columns(own.begin(), own.end());
  for (const Submission& each : strategies) {
    columns.emplace_back(trimmed(csv_line({std::string(won_prefix) + each.name})));
  }
  return columns;
}

DealLog::DealLog(fs::path path, const Strings& columns, const DealTally& done, bool can_resume)
    : columns_(columns.size()), can_resume_(can_resume), path_(std::move(path)), lock_(path_) {
  const std::string header = join(columns, ",");
  const fs::path part = target_of(path_).concat(part_suffix);
  if (done.deals > 0 ? holds_data(part) : holds_data(path_)) {
    require_replaceable(path_, deal_list);
    if (done.deals == 0) require_replaceable(part, deal_list);
    part_ = done.deals > 0 ? part : create_part_file(path_, part_suffix);
  }
  const fs::path& rows = part_.empty() ? path_ : part_;
  if (done.deals > 0) fs::resize_file(rows, length_to_keep(rows, header, done));
  file_ = open_to_append(rows);
  if (done.deals == 0) write_all(file_, fmt::format("{}{}\n", header, citation_columns), path_);
}

DealLog::~DealLog() {
  std::error_code ignored;
  if (!can_resume_) fs::remove(part_, ignored);
}

void DealLog::finish() {
  if (const fs::path part = std::exchange(part_, {}); !part.empty()) {
    require_replaceable(path_, deal_list);
    move_over(part, path_);
  }
  note_checksum(path_);
}

// The bytes of the header and of the rows that the tally counts. It also sets `has_citations_`.
std::uintmax_t DealLog::length_to_keep(const fs::path& rows, const std::string& header,
                                       const DealTally& done) {
  std::uint64_t missing_hashes = 0;
  for (const auto& [size, counts] : done.by_size) missing_hashes += counts.row_hashes;
  std::ifstream file(rows, std::ios::binary);
  std::string line;
  std::getline(file, line);
  has_citations_ = line == header + std::string(citation_columns);
  const bool has_header = has_citations_ || line == header;
  for (std::uint64_t row = 0; row < done.deals && std::getline(file, line); ++row) {
    missing_hashes -= hash_of(without_citation(line));
  }
  bool is_intact = has_header && file.good() && missing_hashes == 0;
  const std::uintmax_t length = file.tellg();
  // Rows that the checkpoint does not count yet may be dropped, but not someone's notes.
  while (is_intact && std::getline(file, line)) is_intact = starts_like_a_row(line);
  if (is_intact) return length;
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
