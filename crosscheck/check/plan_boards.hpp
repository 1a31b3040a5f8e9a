// Which boards the plans of `check` have, stage by stage. docs/solutions.md has the table.
#pragma once

#include "crosscheck/check/aimed_boards.hpp"
#include "crosscheck/check/check.hpp"
#include "crosscheck/check/stage_boards.hpp"

namespace shisen::check_plan {

enum Stage : std::uint8_t { examples, own, saved, small, mix, limits, aimed, sanitized, guided };

using PerPlan = std::array<std::uint64_t, plan_names.size()>;

/// For the sanitized stage, from each of the planned stages. It is some twenty times slower.
inline constexpr PerPlan sanitized_share{120, 400, 4000};
inline constexpr PerPlan guided_boards{0, 0, 20'000};

/// A stage whose number of boards depends on the plan.
struct PlannedStage {
  Stage stage;
  const Source* source;
  PerPlan boards;
  std::uint64_t block;        ///< Calls in one process, in the quick plan.
  std::uint64_t later_block;  ///< Longer, since by then the solution has proved fast.
};

class PlanBoards {
 public:
  /// `source` is the text of the solution. Throws Error if the rules do not allow the boards.
  PlanBoards(const Judge& judge, std::string_view source);

  std::span<const PlannedStage> stages() const { return stages_; }
  /// One for each Stage, before anything has run.
  std::vector<StageReport> blank_reports() const;

  std::uint64_t count_sanitized(std::size_t plan) const {
    return sanitized_share[plan] * stages_.size() + at_limits_.size();
  }
  /// That share of each planned stage. The first share comes after the `given` boards.
  std::vector<Board> sanitized_boards(IndexRange share, const std::vector<Board>& given) const;

 private:
  SmallBoards small_;
  StreamSource mix_;
  LimitBoards limits_;
  AimedBoards aimed_;
  std::vector<Board> at_limits_ = boards_at_every_limit();
  std::vector<PlannedStage> stages_;
};

}  // namespace shisen::check_plan
