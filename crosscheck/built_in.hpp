// The solvers, the oracles and other functions of this process, as subjects.
#pragma once

#include <stdexcept>
#include <string_view>

#include "bruteforce/oracle.hpp"
#include "crosscheck/subject.hpp"
#include "solver/solver.hpp"

namespace shisen {

inline constexpr std::string_view oracle_name = "oracle";
inline constexpr std::string_view plain_oracle_name = "plain-oracle";

/// Every solver that supports the rules and claims to be exact under them, with each back end.
Strings exact_solver_names(const Rules& rules);
/// The fastest of those, or else the oracle.
std::string default_solver_name(const Rules& rules);

/// A solver, or an oracle, as a function that may keep memory between calls; one for each thread.
/// Empty if there is none of that name. Throws std::invalid_argument if it lacks the rules.
std::function<Solved(const Rows&)> find_solve_function(std::string_view name, const Rules& rules,
                                                       const OracleOptions& oracle = {});

/// `find_solve_function` must find the name.
Subject solver_subject(const std::string& name, const Rules& rules = judge_rules,
                       const OracleOptions& oracle = {});

/// A function with the judge's answers. An exception counts as a crash.
using AnswerFunction = std::function<std::string(const Rows&)>;

/// Counts as a time-out. A function throws it in place of running for too long.
class OutOfSteps : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// `make` is called for each session, so a function that keeps state starts afresh.
Subject function_subject(const std::string& name, std::function<AnswerFunction()> make);

}  // namespace shisen
