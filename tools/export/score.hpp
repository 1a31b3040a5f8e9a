// `score`: how well boards catch the known mistakes.
#pragma once

#include "tools/export/mistakes.hpp"
#include "tools/export/test_file.hpp"
#include "tools/support/json.hpp"

namespace shisen {

/// How many boards of each family it takes to catch each fault, as `score[fault][family]`. That is
/// the median over the seeds, or null if it is more than `max_boards`.
Json score_families(std::uint64_t max_boards, std::size_t seeds, int jobs);

struct MistakeScore {
  Mistake mistake;
  std::optional<std::size_t> caught_by;  ///< The first case that it fails, when given all in order.
};

std::vector<MistakeScore> score_cases(std::span<const TestCase> cases, const Rules& rules,
                                      int jobs);

}  // namespace shisen
