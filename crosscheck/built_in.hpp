// Solvers, faults and functions that run in this process, as submissions.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "bruteforce/oracle.hpp"
#include "harness/submission.hpp"
#include "solver/solver.hpp"

namespace shisen {

inline constexpr std::string_view oracle_name = "oracle";
inline constexpr std::string_view plain_oracle_name = "plain-oracle";

/// The fastest solver that is exact under the rules.
std::string default_solver_name(const Rules& rules);

/// A solver, or an oracle, as a function that may keep memory between calls; one for each thread.
/// Empty if there is none of that name. Throws std::invalid_argument if it lacks the rules.
std::function<Solved(const Rows&)> find_solve_function(std::string_view name, const Rules& rules,
                                                       const OracleOptions& oracle = {});

/// The solver, oracle or catalogue fault of that name. Throws as above.
std::optional<Submission> find_built_in(std::string_view name, const Rules& rules = judge_rules,
                                        const OracleOptions& oracle = {});

/// Every solver that supports the rules and claims to be exact under them, with each back end.
std::vector<Submission> exact_solvers(const Rules& rules);

/// A function with the judge's answers, called in this process. An exception counts as a crash.
using AnswerFunction = std::function<std::string(const Rows&)>;

/// `make` is called for each session, so a function that keeps state starts afresh.
Submission function_submission(const std::string& name, std::function<AnswerFunction()> make);

/// Of the files in "solver", "bruteforce" or "harness/faults". cmake/StampSources.cmake writes it.
std::string built_in_source_hash(std::string_view folder);

}  // namespace shisen
