// `study deals`: how many full random deals can be cleared?
#pragma once

#include "crosscheck/solve.hpp"
#include "study/study.hpp"

namespace shisen {

struct DealsOptions {
  std::vector<Size> sizes;
  Rules rules;
  std::uint64_t seed = 0;
  std::uint64_t count = 0;  ///< Of each size.
  std::uint64_t max_nodes = default_pairing_nodes;
  int jobs = 1;
};

/// One row for each size. If interrupted, it has those that were finished.
StudyTable decide_deals(const DealsOptions& options, Progress& progress);

}  // namespace shisen
