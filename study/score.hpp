// `score`: which families catch the faults of the catalogue soonest.
#pragma once

#include "base/json.hpp"
#include "harness/faults/catalogue.hpp"

namespace shisen {

/// By fault and then by family, the boards needed: the median over the seeds, or null past the
/// limit.
Json score_families(std::uint64_t max_boards, std::size_t seeds, int jobs);

/// Whether a fault throws on the board, or gives another answer.
bool fails_on(const AnswerFunction& solve, const Board& board, std::string_view answer);

}  // namespace shisen
