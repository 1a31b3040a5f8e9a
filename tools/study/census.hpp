// `study census`: exactly how many boards of each size are solvable, by their number of pairs?
#pragma once

#include <span>

#include "base/progress.hpp"
#include "board/rules.hpp"
#include "tools/study/study.hpp"

namespace shisen {

/// A row for each size and number of pairs. Throws Error before any work, if a size is out of reach
/// or none has room for a pair. After an interruption, it has the sizes that were finished.
StudyTable run_census(std::span<const Size> sizes, const Rules& rules, int jobs,
                      Progress& progress);

}  // namespace shisen
