#pragma once

#include "cli/command.hpp"
#include "cli/present/json.hpp"

namespace shisen::cli {

/// The result of a command in both forms, for `suite` to join with another.
struct Report {
  ExitCode code = ExitCode::ok;
  Json json;
  std::string text;
};

Report fuzz_report(const Arguments& arguments);
Report bench_report(const Arguments& arguments);

/// Prints the form that was asked for.
ExitCode deliver(const Report& report, const Arguments& arguments);

}  // namespace shisen::cli
