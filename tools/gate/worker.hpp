// A built-in solver behind the worker protocol, so that it can be timed in fresh processes.
#pragma once

#include <string>

#include "crosscheck/built_in.hpp"

namespace shisen {

/// A solver, an oracle, a fault, the floor or the yardstick. Throws Error if there is none.
AnswerFunction find_answer_function(const std::string& name, const Rules& rules);

/// Answers boards on descriptors 3 and 4, until there are no more. Throws Error.
void serve_as_worker(const AnswerFunction& solve);

}  // namespace shisen
