#include <algorithm>

#include "generators/dealing.hpp"
#include "generators/family.hpp"

namespace shisen::family {
namespace {

Cell draw_corner(Size size, Random& random) {
  return {random.pick({0, size.rows - 1}), random.pick({0, size.cols - 1})};
}

Cell draw_rim_cell(Size size, Random& random) {
  const Cell corner = draw_corner(size, random);
  if (random.one_in(2)) return {corner.row, random.below(size.cols)};
  return {random.below(size.rows), corner.col};
}

// The first pair joins two corners, and the next few lie on the rim. Returns how many were put.
std::size_t deal_on_rim(Canvas& canvas, const BoardPlan& plan, std::vector<Track>& tracks,
                        Random& random) {
  for (int tries = 0; tries < 8 && std::ssize(tracks) < plan.pairs(); ++tries) {
    const auto draw = tracks.empty() ? draw_corner : draw_rim_cell;
    const Cell from = draw(plan.size, random);
    const Track track = Track::row_first(from, draw(plan.size, random));
    if (put_pair(canvas, track, plan.letters[tracks.size()])) tracks.push_back(track);
  }
  return tracks.size();
}

// Moves a wall onto a route and, so that the other way is no escape, another onto that.
void obstruct(Board& board, const Track& track, Random& random) {
  for (const Track& way : {track, track.opposite()}) {
    if (way.length() == 0) return;
    const Cell target = way.cell(random.pick({0, way.length() - 1, random.below(way.length())}));
    if (board[target] != empty_cell) continue;
    const auto holder = std::ranges::find_if(board.rows, [](const std::string& row) {
      return row.find(wall_cell) != std::string::npos;
    });
    if (holder != board.rows.end()) std::swap((*holder)[holder->find(wall_cell)], board[target]);
    if (!track.is_bent()) return;
  }
}

}  // namespace

bool build_edges(const Attempt& attempt) {
  const auto& [plan, random, outcome_of, board] = attempt;
  Canvas canvas(plan);
  std::vector<Track> tracks;
  const std::size_t on_rim = deal_on_rim(canvas, plan, tracks, random);
  if (!deal_backward(canvas, plan, plan.letters.substr(on_rim), tracks, random)) {
    return false;
  }
  canvas.finish(random, board);
  if (!random.one_in(3)) obstruct(board, tracks[random.below(std::max<int>(on_rim, 1))], random);
  return true;
}

void bias_edges(BoardOptions& options, const Rules& rules, Random& random) {
  // Mistakes are likely at the size limit, and where a row is longer than a machine word.
  const auto draw_side = [&] {
    const int word = random.pick({16, 32, 64});
    return random.pick({judge_side, judge_side, judge_side, judge_side - 1,
                        word + random.between(-1, 1), random.between(2, judge_side)});
  };
  const Size size = random.pick({Size{1, draw_side()}, Size{draw_side(), 1},
                                 Size{judge_side, judge_side}, Size{draw_side(), draw_side()},
                                 Size{random.between(2, 5), random.between(2, 5)}});
  if (!options.rows) options.rows = size.rows;
  if (!options.cols) options.cols = size.cols;
  const bool whole_alphabet = random.one_in(2) && *options.rows * *options.cols >= 2 * rules.kinds;
  if (!options.pairs && whole_alphabet && greedy_is_exact(rules)) options.pairs = rules.kinds;
}

}  // namespace shisen::family
