// Solvers, faults and functions that run in this process, as submissions.
#pragma once

#include "crosscheck/built_in.hpp"
#include "tools/runner/submission.hpp"

namespace shisen {

/// The solver, oracle or catalogue fault of that name. Throws Error if it lacks the rules.
std::optional<Submission> find_built_in(std::string_view name, const Rules& rules = judge_rules,
                                        const OracleOptions& oracle = {});

/// The solvers that `exact_solver_names` names.
std::vector<Submission> exact_solvers(const Rules& rules);

/// A `function_subject`, as a submission.
Submission function_submission(const std::string& name, std::function<AnswerFunction()> make);

/// The hash of the files in one of the folders that cmake/StampSources.cmake names.
std::string built_in_source_hash(std::string_view folder);

}  // namespace shisen
