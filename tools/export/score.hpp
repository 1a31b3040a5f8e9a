// `score`: how well boards catch the known mistakes.
#pragma once

#include "tools/export/mistakes.hpp"
#include "tools/export/test_file.hpp"

namespace shisen {

struct FaultScore {
  std::string_view fault;
  /// For each family: the median over the seeds, or nothing if that is more than the limit.
  std::vector<std::optional<std::uint64_t>> boards_needed;
};

/// How many boards of each of `families()` it takes to catch each fault.
std::vector<FaultScore> score_families(std::uint64_t max_boards, std::size_t seeds, int jobs);

struct MistakeScore {
  Fault fault;
  std::optional<std::size_t> caught_by;  ///< The first case that it fails, when given all in order.
};

std::vector<MistakeScore> score_cases(std::span<const TestCase> cases, const Rules& rules,
                                      int jobs);

}  // namespace shisen
