#pragma once

#include "bench/regression/comparison.hpp"
#include "cli/present/findings.hpp"

namespace shisen::cli {

/// All that `compare` has to say.
struct ComparisonReport {
  std::string old_name;
  std::string new_name;
  double threshold = 0;
  bool counts_instructions = false;
  Comparisons comparisons;
  std::optional<ReportedFailure> failure;

  std::string_view verdict() const;
  ExitCode exit_code() const;

  std::string as_text() const;
  std::string as_markdown() const;
  void add_to(Json& json) const;
};

}  // namespace shisen::cli
