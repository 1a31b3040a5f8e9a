// The CSV file with a row for each deal, which a run can go on with after a checkpoint.
#pragma once

#include "tools/study/deal_tally.hpp"
#include "tools/support/files.hpp"

namespace shisen {

/// Those before the citation.
Strings deal_log_columns(std::span<const Submission> strategies);

class DealLog {
 public:
  /// Keeps the rows of the deals that are done, and drops any after them. Throws Error, and leaves
  /// the file alone, if it does not have those rows, or another run is writing it.
  /// The `columns` are those before the citation, and no value in them has a comma.
  DealLog(fs::path path, const Strings& columns, const DealTally& done, bool can_resume);
  DealLog(const DealLog&) = delete;
  DealLog& operator=(const DealLog&) = delete;
  ~DealLog();

  /// An earlier file stays until this is called. Till then the rows go to FILE.part, which is
  /// kept only if the run can resume.
  void finish();

  /// Rows with their citations. A file that was begun without those goes on without them.
  void append(std::string_view rows) const;

  /// For DealCounts::row_hashes. The row has no citation.
  static std::uint64_t hash_of(std::string_view row);

 private:
  std::uintmax_t length_to_keep(const fs::path& rows, const std::string& header,
                                const DealTally& done);
  std::string without_citation(std::string_view row) const;

  std::size_t columns_;
  bool has_citations_ = true;
  bool can_resume_;
  fs::path path_;
  fs::path part_;  ///< Empty if the rows go straight to the file.
  FileLock lock_;
  Descriptor file_;
};

}  // namespace shisen
