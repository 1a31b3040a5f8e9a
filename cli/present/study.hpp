// The report of a study: its rows go into the JSON, and into a CSV file if one was asked for.
#pragma once

#include "base/table.hpp"
#include "cli/command.hpp"

namespace shisen::cli {

inline Report with_rows(Report report, const Json& rows, const std::optional<std::string>& csv) {
  if (report.verdict) report.json["verdict"] = report.verdict->name();
  report.json["results"] = rows;
  report.write_files = [=, write_others = report.write_files] {
    // Even without rows, so that an older table cannot pass for this one.
    if (csv) replace_file(*csv, rows.empty() ? "" : as_csv(rows));
    if (write_others) write_others();
  };
  return report;
}

}  // namespace shisen::cli
