#pragma once

#include <optional>
#include <vector>

#include "crosscheck/diagnosis/failure.hpp"
#include "crosscheck/pipeline.hpp"

namespace shisen {

struct SizeSearched {
  Size size;
  std::uint64_t total = 0;
  Tally tally;
  bool complete = false;
};

struct Refutation {
  std::vector<SizeSearched> sizes;
  std::optional<Failure> failure;
  /// The submission is right on every board with up to this many cells.
  int right_up_to_cells = 1;
};

struct RefuteOptions {
  int max_cells = 0;
  int jobs = 1;
  double seconds = no_time_limit;
  std::function<void(Size, double share)> on_progress;
};

/// Enumerates sizes by their cells, the squarest first, up to the first board that it gets wrong.
Refutation refute(const Submission& submission, const Judge& judge, const RefuteOptions& options);

}  // namespace shisen
