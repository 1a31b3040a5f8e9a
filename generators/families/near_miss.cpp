#include "generators/dealing.hpp"
#include "generators/family.hpp"

namespace shisen::family {
namespace {

constexpr int walls_to_try = 6;

// An empty cell of a solvable board where one more wall makes it impossible.
std::optional<Cell> find_fatal_cell(Board& board, const std::vector<Track>& tracks,
                                    const Attempt& attempt) {
  for (int tries = 0; tries < walls_to_try; ++tries) {
    const Track& track = tracks[attempt.random.below(std::ssize(tracks))];
    if (track.length() == 0) continue;
    // Most mistakes are at the ends of a route or at its corner.
    const Cell cell =
        attempt.random.pick({track.cell(0), track.cell(track.length() - 1), track.corner,
                             track.cell(attempt.random.below(track.length()))});
    if (board[cell] != empty_cell) continue;
    board[cell] = wall_cell;
    const Outcome outcome = attempt.outcome_of(board, attempt.plan.rules);
    board[cell] = empty_cell;
    if (outcome == Outcome::impossible) return cell;
  }
  return std::nullopt;
}

}  // namespace

bool build_near_miss(const Attempt& attempt) {
  BoardPlan plan = attempt.plan;
  const bool spoil = plan.walls > 0 && attempt.random.one_in(2);
  if (spoil) --plan.walls;
  if (plan.empty_cells() == 0) return false;

  Canvas canvas(plan);
  std::vector<Track> tracks;
  if (!deal_backward(canvas, plan, plan.letters, tracks, attempt.random)) return false;
  Board& board = attempt.board;
  canvas.finish(attempt.random, board);
  if (!attempt.is_still_solvable()) return false;
  const std::optional<Cell> fatal = find_fatal_cell(board, tracks, attempt);
  if (!fatal) return false;
  if (spoil) board[*fatal] = wall_cell;
  return true;
}

void bias_near_miss(BoardOptions& options, const Rules& /*rules*/, Random& random) {
  if (!options.wall_share) options.wall_share = random.pick({0.05, 0.1, 0.2, 0.3, 0.5});
}

}  // namespace shisen::family
