// Where the solvable share of a sweep crosses one half.
#pragma once

#include "tools/support/json.hpp"
#include "tools/support/text.hpp"

namespace shisen {

/// `rows` are those of a sweep, and `axes` the parameters that were given several values. For each
/// axis of the board, and each setting of the other axes, there is a crossing each time that the
/// share passes one half by more than noise. docs/formats.md lists the keys.
Json find_crossings(const Json& rows, const Strings& axes);

}  // namespace shisen
