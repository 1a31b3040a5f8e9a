// `study refute`: what is the smallest board on which a solution is wrong?
#pragma once

#include "base/progress.hpp"
#include "tools/diagnosis/failure.hpp"
#include "tools/support/json.hpp"

namespace shisen {

/// A size that was tried.
struct RefutationRow {
  Size size;
  std::uint64_t boards_tried = 0;
  std::uint64_t total = 0;
  std::optional<Board> wrong_on;
};

Json json_of(const RefutationRow& row);

struct Refutation {
  std::vector<RefutationRow> rows;
  Findings findings;
  int right_up_to_cells = 1;
};

/// Enumerates sizes by their cells, the squarest first, up to the first board that it gets wrong.
Refutation refute(const Submission& submission, const RunSettings& settings, int max_cells,
                  double seconds, Progress& progress);

}  // namespace shisen
