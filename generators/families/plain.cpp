// The families that are no more than one way of dealing.

#include "generators/dealing.hpp"
#include "generators/family.hpp"

namespace shisen::family {
namespace {

void deal_blindly(Canvas& canvas, const BoardPlan& plan, const std::vector<Cell>& cells) {
  for (std::size_t i = 0; i < cells.size(); ++i) canvas.put_tile(cells[i], plan.letters[i / 2]);
}

}  // namespace

bool build_uniform(const Attempt& attempt) {
  const auto& [plan, random, outcome_of, board] = attempt;
  std::vector<int> positions = draw_positions(2 * plan.pairs(), plan.size.area(), random);
  random.shuffle(positions);
  Canvas canvas(plan);
  for (std::size_t i = 0; i < positions.size(); ++i) {
    canvas.put_tile(plan.size.cell(positions[i]), plan.letters[i / 2]);
  }
  canvas.finish(random, board);
  return true;
}

bool build_solvable(const Attempt& attempt) {
  const auto& [plan, random, outcome_of, board] = attempt;
  Canvas canvas(plan);
  std::vector<Track> tracks;
  if (!deal_backward(canvas, plan, plan.letters, tracks, random)) {
    // Playing backward runs out of room on a crowded board, where playing forward does well.
    canvas = Canvas(plan);
    if (!deal_forward(canvas, plan, draw_block(plan, random), random)) return false;
  }
  canvas.finish(random, board);
  return attempt.is_still_solvable();
}

bool build_dense(const Attempt& attempt) {
  const auto& [plan, random, outcome_of, board] = attempt;
  if (plan.empty_cells() != 0) return false;
  const std::vector<Cell> cells = draw_block(plan, random);
  Canvas canvas(plan);
  if (random.one_in(3)) {
    deal_blindly(canvas, plan, cells);
  } else {
    deal_forward(canvas, plan, cells, random);
  }
  canvas.finish(random, board);
  return true;
}

void bias_dense(BoardOptions& options, const Rules& /*rules*/, Random& /*random*/) {
  if (!options.wall_share) options.wall_share = 1;
}

}  // namespace shisen::family
