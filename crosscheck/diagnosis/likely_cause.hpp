// Says why a solution fails: by the known fault that it matches, or else by experiment.
#pragma once

#include "crosscheck/diagnosis/failure.hpp"

namespace shisen {

/// One sentence on a failure under the judge's rules. Empty if the experiments bear nothing out.
std::string find_likely_cause(const Submission& submission, const Failure& failure);

/// The board itself, and then its near neighbours in turns with unrelated boards.
std::vector<Board> boards_like(const Board& board);

}  // namespace shisen
