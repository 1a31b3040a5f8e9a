// The families that are no more than one way of dealing.

#include "generators/dealing.hpp"
#include "generators/family.hpp"

namespace shisen::family {
namespace {

Board deal_blindly(const Plan& plan, const std::vector<Cell>& cells, Random& random) {
  Canvas canvas(plan);
  for (std::size_t i = 0; i < cells.size(); ++i) canvas.put_tile(cells[i], plan.letters[i / 2]);
  return std::move(canvas).finish(random);
}

}  // namespace

std::optional<Board> build_uniform(const Attempt& attempt) {
  const auto& [plan, random, outcome_of] = attempt;
  std::vector<Cell> cells;
  for (const int position : draw_positions(2 * plan.pairs(), plan.size.area(), random)) {
    cells.push_back(plan.size.cell(position));
  }
  random.shuffle(cells);
  return deal_blindly(plan, cells, random);
}

std::optional<Board> build_solvable(const Attempt& attempt) {
  const auto& [plan, random, outcome_of] = attempt;
  Canvas canvas(plan);
  std::vector<Track> tracks;
  if (!deal_backward(canvas, plan, plan.letters, tracks, random)) {
    // Playing backward runs out of room on a crowded board, where playing forward does well.
    canvas = Canvas(plan);
    if (!deal_forward(canvas, plan, draw_block(plan, random), random)) return std::nullopt;
  }
  return std::move(canvas).finish(random);
}

std::optional<Board> build_dense(const Attempt& attempt) {
  const auto& [plan, random, outcome_of] = attempt;
  if (plan.empty_cells() != 0) return std::nullopt;
  const std::vector<Cell> cells = draw_block(plan, random);
  if (random.one_in(3)) return deal_blindly(plan, cells, random);
  Canvas canvas(plan);
  deal_forward(canvas, plan, cells, random);
  return std::move(canvas).finish(random);
}

void bias_dense(BoardOptions& options, const Rules& /*rules*/, Random& /*random*/) {
  if (!options.wall_share) options.wall_share = 1;
}

}  // namespace shisen::family
