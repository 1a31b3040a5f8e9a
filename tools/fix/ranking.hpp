// Which edits to try first.
#pragma once

#include "tools/diagnosis/failure.hpp"
#include "tools/fix/edits.hpp"

namespace shisen::repair {

/// Every edit, with an oddness that also says how well it fits the failure. The least odd first.
Edits ranked_edits(const Outline& outline, const Failure& failure);

}  // namespace shisen::repair
