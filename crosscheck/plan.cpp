#include "crosscheck/plan.hpp"

#include "generators/stages/aimed.hpp"
#include "generators/stages/extremes.hpp"
#include "generators/stages/shapes.hpp"
#include "generators/tight_boards.hpp"

namespace shisen {
namespace {

DrawnStage small_stage(const Rules& rules) {
  const SmallBoards boards(rules);
  const std::string all = tr("every board up to 3x3");
  return {.name = "small",
          .summary = tr("boards up to 3x3, with sampled letters"),
          .source = recipe_source(boards),
          .boards = {4096, boards.size(), boards.size()},
          .quick_block = 2048,
          .later_block = 33'000,
          .total = boards.size(),
          .covers = {"", all, all}};
}

DrawnStage mix_stage(std::uint64_t seed, const Rules& rules) {
  const StreamSpec mix{.family = "mix@1", .seed = seed, .rules = rules};
  return {.name = "mix",
          .summary = tr("random boards of every family and size"),
          .source = stream_source(mix),
          .boards = {256, 20'000, 500'000},
          .quick_block = 128,
          .later_block = 5000};
}

DrawnStage limits_stage(std::uint64_t seed, const Rules& rules) {
  return {.name = "limits",
          .summary = tr("100x100, 26 pairs, chains and deadlocks"),
          .source = recipe_source(LimitBoards(seed, rules, outcome_by_oracle)),
          .boards = {48, 1000, 20'000},
          .quick_block = 12,
          .later_block = 480};
}

DrawnStage aimed_stage(std::uint64_t seed, std::string_view source_text) {
  AimedBoards boards(seed, source_text, outcome_by_oracle);
  const std::uint64_t listed = boards.listed();
  return {.name = "aimed",
          .summary = tr("every distance and width, regular walls, words, forced orders"),
          .source = recipe_source(std::move(boards)),
          .boards = {listed, 16'000, 200'000},
          .quick_block = 1024,
          .later_block = 3600};
}

// Boards with fewer pieces come first, so the quick plan has all those with one piece less.
PerPlan tight_boards_per_plan(int pieces, const Space& space) {
  const std::uint64_t all = TightBoards(pieces, space).size();
  return {TightBoards(pieces - 1, space).size(), all, all};
}

DrawnStage pieces_stage(const Space& space) {
  const auto all = [](int pieces) { return tr("every arrangement of up to {} pieces", pieces); };
  const PerPlan boards = tight_boards_per_plan(usual_pieces, space);
  return {.name = "pieces",
          .summary = tr("a few tiles and walls, with no empty row or column"),
          .source = tight_source(usual_pieces, space),
          .boards = boards,
          .quick_block = 2048,
          .later_block = 21'000,
          .total = boards.back(),
          .covers = {all(usual_pieces - 1), all(usual_pieces), all(usual_pieces)}};
}

DrawnStage stretched_stage(std::uint64_t seed, const Space& space) {
  const Stretch stretch{{judge_side, judge_side}, seed};
  const PerPlan boards = tight_boards_per_plan(usual_stretched_pieces, space);
  return {.name = "stretched",
          .summary = tr("such boards, spread over 100x100"),
          .source = tight_source(usual_stretched_pieces, space, stretch),
          .boards = boards,
          .quick_block = 76,
          .later_block = 1200,
          .total = boards.back()};
}

PlanPart part_of(const std::vector<Board>& boards, std::string_view origin) {
  return {list_source(boards, origin), {{.count = boards.size()}, boards.size()}};
}

}  // namespace

std::vector<DrawnStage> drawn_stages(const OracleSetup& setup, std::string_view source_text) {
  const auto& [rules, oracle, seed] = setup;
  if (rules.kinds < letter_count) {
    throw Error("the boards of a check need 26 kinds or more; fuzz and exhaust take fewer");
  }
  std::vector stages{small_stage(rules), mix_stage(seed, rules), limits_stage(seed, rules)};
  // Under other rules, the oracle cannot decide so many pairs.
  if (greedy_is_exact(rules)) stages.push_back(aimed_stage(seed, source_text));
  if (stretching_is_exact(rules)) {
    stages.push_back(pieces_stage({.rules = rules}));
    stages.push_back(stretched_stage(seed, {.rules = rules}));
  }
  return stages;
}

std::vector<PlanPart> parts_of(CheckPlan plan, const Rules& rules, std::string_view source_text) {
  std::vector<PlanPart> parts;
  std::vector stages{mix_stage(default_check_seed, rules)};
  if (rules.kinds >= letter_count) {
    parts.push_back(part_of(example_boards(), "examples"));
    stages = drawn_stages({.rules = rules, .sample_seed = default_check_seed}, source_text);
  }
  for (std::size_t each = 0; each <= static_cast<std::size_t>(plan); ++each) {
    for (const DrawnStage& stage : stages) {
      if (each == 0 && stage.name == "limits")
        parts.push_back(part_of(deepest_boards(), "deepest"));
      if (stage.schedule(each).range.count > 0)
        parts.push_back({stage.source, stage.schedule(each)});
    }
  }
  return parts;
}

}  // namespace shisen
