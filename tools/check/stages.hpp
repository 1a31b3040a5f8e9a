// The stages of `check`: those of crosscheck/plan.hpp, the given boards, and the other builds.
#pragma once

#include "generators/stages/aimed.hpp"
#include "tools/check/trial.hpp"
#include "tools/notation/board_file.hpp"

namespace shisen {

struct Stage {
  /// Runs the boards that a plan has, and the one before it has not. Returns whether all passed.
  using Run = std::function<bool(StageReport&, std::size_t plan)>;

  StageReport report;
  PerPlan boards{};  ///< How many each plan asks for.
  Run run;
  /// Only for a stage that draws its boards: goes on past the plan, for so many seconds.
  std::function<void(StageReport&, double seconds)> run_more;
  /// Optional: boards that come before all others, and say nothing of how long those take.
  std::function<bool(StageReport&)> run_first;
  std::vector<DebugKind> other_builds;  ///< That it runs in place of the usual one.
  bool is_always_shown = false;  ///< Otherwise it is left out of the result if it has no boards.
  /// For each plan: the kind of board of which it has every one, in words. Empty for a sample.
  std::array<std::string, plan_names.size()> covers;
};

/// Owns the boards that the stages run.
class Stages {
 public:
  /// Throws Error if the rules do not allow the boards, or a file of boards cannot be read.
  explicit Stages(Trial& trial);
  Stages(const Stages&) = delete;
  Stages& operator=(const Stages&) = delete;

  /// In the order in which they run.
  std::vector<Stage>& table() { return table_; }

 private:
  void add_given_stages();
  void add_drawn(const DrawnStage& drawn);
  void add_cpp_stages();

  bool run_given(StageReport& stage, const Calls& boards);
  bool run_in_other_builds(const Calls& boards);
  bool run_saved(StageReport& stage);
  bool run_own_boards(StageReport& stage, BoardFile& file);
  Calls sample_for(std::size_t plan) const;

  Trial& trial_;
  const OracleSetup& setup_;
  std::vector<Calls> saved_;
  std::vector<DrawnStage> drawn_;
  Calls at_limits_ = boards_at_every_limit();
  /// Those of which the slower builds get a sample.
  std::vector<const Source*> sampled_;
  std::vector<Stage> table_;
};

}  // namespace shisen
