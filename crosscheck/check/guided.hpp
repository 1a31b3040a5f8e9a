// A search that keeps the boards which reach new code or more work in a solution, and changes them.
#pragma once

#include <set>

#include "crosscheck/diagnosis/replayer.hpp"
#include "generators/random.hpp"

namespace shisen {

class GuidedSearch {
 public:
  /// It starts from the seeds, which it runs first.
  GuidedSearch(const Submission& usual_build, const Submission& debug_build, const Judge& judge,
               std::vector<Board> seeds);

  /// Boards for one session.
  std::vector<Board> next_boards();
  /// Runs them, and keeps those that did something new. Returns the first call that failed.
  std::optional<FailedCall> run(const std::vector<Board>& boards);

 private:
  bool is_news(const Reply& reply);

  Replayer usual_;
  Replayer replayer_;
  Random random_;
  std::vector<Board> seeds_;
  std::vector<Board> kept_;
  std::set<std::pair<std::string, int>> seen_;  ///< A place, and the power of two that it ran.
};

}  // namespace shisen
