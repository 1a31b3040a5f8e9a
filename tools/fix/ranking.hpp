// Which edits to try first.
#pragma once

#include "tools/diagnosis/failure.hpp"
#include "tools/fix/edits.hpp"

namespace shisen::fixing {

/// Every edit, with a penalty that also says how well it fits the failure. The lowest first.
Edits ranked_edits(const Outline& outline, const Failure& failure);

}  // namespace shisen::fixing
