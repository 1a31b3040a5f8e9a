// The one place that decides what of the caller's environment a child process gets.
#pragma once

#include <string_view>

namespace shisen {

/// False for a variable that would change how a solution is built, run or measured without the
/// result saying so. A user's own shell command gets those too (Launch::inherits_everything).
bool is_inherited(std::string_view variable);

}  // namespace shisen
