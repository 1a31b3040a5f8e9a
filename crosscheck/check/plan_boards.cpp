#include "crosscheck/check/plan_boards.hpp"

namespace shisen::check_plan {

PlanBoards::PlanBoards(const Judge& judge, std::string_view source)
    : small_(judge.rules),
      mix_({.family = "mix@1", .seed = judge.sample_seed, .rules = judge.rules}),
      limits_(judge.sample_seed, judge.rules),
      aimed_(judge.sample_seed, source),
      stages_{{small, &small_, {4096, small_.size(), small_.size()}, 2048, 33'000},
              {mix, &mix_, {256, 20'000, 500'000}, 128, 5000},
              {limits, &limits_, {48, 1000, 20'000}, 12, 480}} {
  if (judge.rules.kinds < letter_count) {
    throw Error("the boards of a check need 26 kinds or more; fuzz and exhaust take fewer");
  }
  // Under other rules, the oracle cannot decide so many pairs.
  if (greedy_is_exact(judge.rules)) {
    stages_.push_back({aimed, &aimed_, {aimed_.listed(), 16'000, 200'000}, 1024, 3600});
  }
}

std::vector<StageReport> PlanBoards::blank_reports() const {
  return {{"examples", tr("the examples of the problem"), 4, 4},
          {"own", tr("your own boards"), 0, 0},
          {"saved"},
          {"small", tr("boards up to 3x3, with sampled letters"), 0, small_.size()},
          {"mix", tr("random boards of every family and size")},
          {"limits", tr("100x100, 26 pairs, chains and deadlocks")},
          {"aimed", tr("every distance and width, regular walls, words, forced orders")},
          {"sanitized", tr("boards again, with checks for undefined behaviour")},
          {"guided", tr("changes to the boards that reach new code")}};
}

// Large boards would take too long, so those are few, and chosen.
std::vector<Board> PlanBoards::sanitized_boards(IndexRange share,
                                                const std::vector<Board>& given) const {
  constexpr std::uint64_t spread = 23;
  std::vector<Board> boards = share.first == 0 ? given : std::vector<Board>();
  for (const PlannedStage& each : stages_) {
    std::uint64_t index = share.first * spread;
    for (std::uint64_t taken = 0; taken < share.count; index += spread) {
      Board board = std::move(each.source->boards({.first = index, .count = 1})[0]);
      if (board.size().area() > max_small_cells) continue;
      boards.push_back(std::move(board));
      ++taken;
    }
  }
  if (share.first == 0) boards.insert(boards.end(), at_limits_.begin(), at_limits_.end());
  return boards;
}

}  // namespace shisen::check_plan
