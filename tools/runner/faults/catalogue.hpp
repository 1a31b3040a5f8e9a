// The catalogue of solvers that are wrong on purpose.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tools/runner/built_in.hpp"

namespace shisen {

/// A solver that is wrong on purpose, in a way that real solutions are. The generators are judged
/// by how soon they catch each, and a user's wrong answers are matched against them.
struct Fault {
  std::string_view name;  ///< Of a route mistake, that of its shape of route.
  /// Completes "The solution ...". It is said of users' solutions too, so it tells only behaviour.
  std::string mistake;
  std::function<AnswerFunction()> make;
  FailureKind kind = FailureKind::wrong_answer;  ///< What `check` reports for it.
  bool is_route_mistake = false;  ///< It is wrong in one place of one shape of route.
};

std::span<const Fault> faults();

/// Null if there is none of that name.
const Fault* find_fault(std::string_view name);

}  // namespace shisen
