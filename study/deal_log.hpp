// The CSV file with a row for each deal, which a run can go on with after a checkpoint.
#pragma once

#include "base/files.hpp"
#include "crosscheck/tally.hpp"

namespace shisen {

class DealLog {
 public:
  /// Keeps the rows of the deals that are done, and drops any after them. Throws Error, and leaves
  /// the file alone, if it does not have those rows, or another run is writing it.
  DealLog(fs::path path, const std::string& header, const Tally& done);

  void append(std::string_view rows) const { write_all(file_, rows, path_); }

  /// Makes a tally remember a row, so that its file can be recognised.
  static void note(std::string_view row, OriginCount& counts);

 private:
  fs::path path_;
  FileLock lock_;
  Descriptor file_;
};

}  // namespace shisen
