// A few pairs that block each other for ever (a knot) are put first. The others are dealt round
// them.

#include "generators/dealing.hpp"
#include "generators/family.hpp"

namespace shisen::family {
namespace {

// Each of these returns how many pairs it used, or 0 if the plan does not allow it.
using Knot = int (*)(Canvas&, const BoardPlan&, Random&);

// A . B
// B . A
int tie_crossing(Canvas& canvas, const BoardPlan& plan, Random& random) {
  const Cell a = canvas.any_cell(random);
  const int reach = plan.features.far && random.one_in(2) ? max_side : 1;
  const Track track = draw_track(plan, a, reach, random);
  if (plan.pairs() < 2 || !track.is_bent()) return 0;
  for (const Cell cell : {track.from, track.to}) canvas.put_tile(cell, plan.letters[0]);
  for (const Cell cell : {track.corner, track.opposite().corner}) {
    canvas.put_tile(cell, plan.letters[1]);
  }
  return 2;
}

// A B . C A B C
int tie_interleaved(Canvas& canvas, const BoardPlan& plan, Random& random) {
  const int pairs = random.between(2, 3);
  const bool across = random.one_in(2);
  const int length = across ? plan.size.cols : plan.size.rows;
  if (pairs > plan.pairs() || 2 * pairs > length) return 0;
  const int line = random.below(across ? plan.size.rows : plan.size.cols);
  int tile = 0;
  const int span = plan.features.far ? length : 2 * pairs;
  const int start = random.between(0, length - span);
  for (const int offset : draw_positions(2 * pairs, span, random)) {
    const int place = start + offset;
    canvas.put_tile(across ? Cell{line, place} : Cell{place, line}, plan.letters[tile++ % pairs]);
  }
  return pairs;
}

// A * A, or a wall on each way round.
int tie_walled(Canvas& canvas, const BoardPlan& plan, Random& random) {
  const Track track = draw_track(plan, canvas.any_cell(random), reach_of_try(plan, 0), random);
  if (track.length() < 1) return 0;
  canvas.put_tile(track.from, plan.letters[0]);
  canvas.put_tile(track.to, plan.letters[0]);
  const auto block = [&](const Track& way) {
    return canvas.put_wall(way.cell(random.below(way.length())));
  };
  return block(track) && (!track.is_bent() || block(track.opposite())) ? 1 : 0;
}

}  // namespace

bool build_deadlock(const Attempt& attempt) {
  BoardPlan plan = attempt.plan;
  Random& random = attempt.random;
  Canvas canvas(plan);
  const int stuck =
      random.pick<Knot>({tie_crossing, tie_interleaved, tie_walled})(canvas, plan, random);
  if (stuck == 0) return false;

  plan.features.tangled = false;
  std::vector<Track> tracks;
  if (!deal_backward(canvas, plan, plan.letters.substr(stuck), tracks, random)) return false;
  canvas.finish(random, attempt.board);

  // A second bend, a second partner or a fall can undo a knot.
  return (greedy_is_exact(plan.rules) && plan.rules.bends <= 1) ||
         attempt.outcome_of(attempt.board, plan.rules) == Outcome::impossible;
}

}  // namespace shisen::family
