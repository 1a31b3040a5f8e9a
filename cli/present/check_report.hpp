#pragma once

#include "base/files.hpp"
#include "cli/present/findings.hpp"
#include "crosscheck/check/check.hpp"

// What `check` came to, as text, as JSON and as a page.
namespace shisen::cli {

std::string describe_stages(const CheckResult& result, const CheckOptions& options,
                            const fs::path& folder);
std::string describe_slowest(const SlowestCall& slowest);
Json check_as_json(const CheckResult& result, const CheckOptions& options,
                   const Submission& submission, const Findings& findings);
void write_check_page(const std::string& path, const std::string& name, const CheckResult& result,
                      const Findings& findings, const Rules& rules);

}  // namespace shisen::cli
