#pragma once

#include <optional>
#include <string>

#include "base/files.hpp"
#include "bench/statistics.hpp"
#include "cli/commands/reports.hpp"
#include "cli/options/outputs.hpp"
#include "cli/present/rows.hpp"

namespace shisen::cli {

/// Where a study's rows go. It checks at once that the CSV file can be written.
class StudyOutput {
 public:
  explicit StudyOutput(const Arguments& arguments)
      : arguments_(&arguments), csv_(read_output_path(arguments, "csv")) {}

  ExitCode deliver(Report report, const Json& rows) const {
    report.json["results"] = rows;
    const ExitCode code = cli::deliver(report, *arguments_);
    if (csv_ && !rows.empty()) replace_file(*csv_, csv_of(rows));
    return code;
  }

 private:
  const Arguments* arguments_;
  std::optional<std::string> csv_;
};

/// The chance that the interval of a share misses the truth.
inline constexpr double share_alpha = 0.05;

/// Adds share, share_low and share_high. Undecided boards widen the interval: they may be either.
inline void add_share(Json& row, std::uint64_t hits, std::uint64_t undecided,
                      std::uint64_t trials) {
  const Interval share = share_interval(hits, trials, share_alpha);
  row.update({{"share", share.estimate},
              {"share_low", share.low},
              {"share_high", share_interval(hits + undecided, trials, share_alpha).high}});
}

}  // namespace shisen::cli
