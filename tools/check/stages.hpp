// The stages of `check`, and which boards each plan gives them. docs/solutions.md has the table.
#pragma once

#include "board/notation/board_file.hpp"
#include "crosscheck/check/trial.hpp"
#include "generators/stages/aimed.hpp"
#include "generators/stages/extremes.hpp"

namespace shisen {

using PerPlan = std::array<std::uint64_t, plan_names.size()>;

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
  /// Calls in one process: in the quick plan, and later, when the solution has proved fast.
  struct BlockSizes {
    std::uint64_t quick = 0;
    std::uint64_t later = 0;
  };

  void add_given_stages();
  void add_drawn_stages();
  void add_tight_stages();
  void add_drawn(StageReport report, const Source& source, PerPlan boards, BlockSizes blocks);
  void add_cpp_stages();

  bool run_given(StageReport& stage, const Calls& boards);
  bool run_in_other_builds(const Calls& boards);
  bool run_saved(StageReport& stage);
  bool run_own_boards(StageReport& stage, BoardFile& file);
  Calls sample_for(std::size_t plan) const;

  Trial& trial_;
  const OracleSetup& setup_;
  std::vector<Calls> saved_;
  RecipeSource<SmallBoards> small_;
  StreamSource mix_;
  RecipeSource<LimitBoards> limits_;
  RecipeSource<AimedBoards> aimed_;
  std::optional<EnumerationSource> pieces_;
  std::optional<EnumerationSource> stretched_;
  Calls at_limits_ = boards_at_every_limit();
  /// Those of which the slower builds get a sample.
  std::vector<const Source*> sampled_{&small_, &mix_, &limits_};
  std::vector<Stage> table_;
};

}  // namespace shisen
