#include "generators/dealing.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace shisen {
namespace {

constexpr char unnamed_tile = '?';
constexpr int slides_per_pair = 3;

int draw_near(int centre, int reach, int limit, Random& random) {
  return random.between(std::max(centre - reach, 0), std::min(centre + reach, limit - 1));
}

Cell draw_start(const Canvas& canvas, const BoardPlan& plan, const std::vector<Track>& tracks,
                Random& random) {
  if (plan.features.tangled && !tracks.empty() && random.one_in(2)) {
    const Track& track = tracks[random.below(std::ssize(tracks))];
    if (track.length() > 0) return track.cell(random.below(track.length()));
  }
  return canvas.any_cell(random);
}

std::optional<Track> put_random_pair(Canvas& canvas, const BoardPlan& plan, char letter,
                                     const std::vector<Track>& tracks, Random& random) {
  for (int tries = 0; tries < tries_per_pair; ++tries) {
    const Cell from = draw_start(canvas, plan, tracks, random);
    if (!canvas.is_vacant(from)) continue;
    const Track track = draw_track(plan, from, reach_of_try(plan, tries), random);
    if (put_pair(canvas, track, letter)) return track;
  }
  return std::nullopt;
}

// Draws a track as draw_track does, but from one random word, and without branches.
Track draw_aim(const BoardPlan& plan, Cell from, int reach, Dice dice) {
  const auto near = [&](int centre, int limit) {
    const int low = std::max(centre - reach, 0);
    return low + dice.below(std::min(centre + reach + 1, limit) - low);
  };
  const std::array<int, 2> rows{from.row, near(from.row, plan.size.rows)};
  const std::array<int, 2> cols{from.col, near(from.col, plan.size.cols)};
  const int may_bend = plan.features.bent && plan.rules.bends > 0 ? 1 : 0;
  const int bends = may_bend & (dice.below(6) > 0 ? 1 : 0);
  const int down = dice.below(2);
  return {from, {rows[down], cols[1 - down]}, {rows[down | bends], cols[(1 - down) | bends]}};
}

// It draws only vacant cells and stops at obstacles, so that few tries fail.
std::optional<Track> slide_random_pair(Canvas& canvas, const BoardPlan& plan, char letter,
                                       const std::vector<Track>& tracks, Random& random) {
  const int reach = reach_of_try(plan, 0);
  for (int tries = 0; tries < slides_per_pair; ++tries) {
    const std::optional<Cell> from = canvas.next_vacant(draw_start(canvas, plan, tracks, random));
    if (!from) break;
    const Track aim = draw_aim(plan, *from, reach, Dice(random.next()));
    if (const auto track = canvas.slide_pair(aim, letter)) return track;
  }
  return std::nullopt;
}

// Taken in reading order, neighbours fill any rectangle to its last cell or all but one.
std::optional<Track> put_neighbours(Canvas& canvas, char letter) {
  const Size size = canvas.size();
  for (Cell from; from.row < size.rows; from = size.after(from)) {
    if (!canvas.is_vacant(from)) continue;
    for (const Cell to : {Cell{from.row, from.col + 1}, Cell{from.row + 1, from.col}}) {
      const Track track = Track::row_first(from, to);
      if (size.contains(to) && put_pair(canvas, track, letter)) return track;
    }
  }
  return std::nullopt;
}

// Moves two cells that connect to the back.
bool find_open_pair(Canvas& canvas, const Rules& rules, std::vector<Cell>& cells) {
  for (std::size_t i = cells.size(); i-- > 1;) {
    for (std::size_t j = i; j-- > 0;) {
      const Track track = Track::row_first(cells[i], cells[j]);
      if (track.is_bent() && rules.bends == 0) continue;
      if (!canvas.keep_open(track) && !canvas.keep_open(track.opposite())) continue;
      std::swap(cells[i], cells.back());
      std::swap(cells[j], cells[cells.size() - 2]);
      return true;
    }
  }
  return false;
}

}  // namespace

Track draw_track(const BoardPlan& plan, Cell from, int reach, Random& random) {
  Cell to{draw_near(from.row, reach, plan.size.rows, random),
          draw_near(from.col, reach, plan.size.cols, random)};
  if (!plan.features.bent || plan.rules.bends == 0 || random.one_in(6)) {
    to = random.one_in(2) ? Cell{from.row, to.col} : Cell{to.row, from.col};
  }
  return random.one_in(2) ? Track::row_first(from, to) : Track::column_first(from, to);
}

int reach_of_try(const BoardPlan& plan, int failed_tries) {
  const int longest = plan.features.far ? std::max(plan.size.rows, plan.size.cols) : 3;
  return std::max(longest >> (failed_tries / 2), failed_tries < tries_per_pair / 2 ? 2 : 1);
}

bool put_pair(Canvas& canvas, const Track& track, char letter) {
  const bool vacant = canvas.is_vacant(track.from) && canvas.is_vacant(track.to);
  if (!vacant || track.from == track.to || !canvas.keep_open(track)) return false;
  canvas.put_tile(track.from, letter);
  canvas.put_tile(track.to, letter);
  return true;
}

bool deal_backward(Canvas& canvas, const BoardPlan& plan, std::string_view letters,
                   std::vector<Track>& tracks, Random& random) {
  // Random pairs leave single empty cells, and a nearly full board has no room for those.
  const bool nearly_full = 5 * plan.pairs() > 2 * plan.size.area();
  const bool packed = nearly_full && random.one_in(8);
  tracks.reserve(plan.letters.size());
  const auto put = plan.version >= 2 ? slide_random_pair : put_random_pair;
  for (const char letter : letters) {
    auto track = packed ? std::nullopt : put(canvas, plan, letter, tracks, random);
    if (!track && (packed || tracks.empty() || !plan.may_drop_pairs))
      track = put_neighbours(canvas, letter);
    if (!track) return plan.may_drop_pairs && !tracks.empty();
    tracks.push_back(*track);
  }
  return true;
}

std::vector<Cell> draw_block(const BoardPlan& plan, Random& random) {
  const int tiles = 2 * plan.pairs();
  const int area = std::min(tiles + random.below(tiles / 4 + 1), plan.size.area());
  Size block{1, 1};
  while (block.area() < area) {
    const bool taller =
        block.rows < plan.size.rows && (block.cols == plan.size.cols || random.one_in(2));
    ++(taller ? block.rows : block.cols);
  }
  const int top = random.between(0, plan.size.rows - block.rows);
  const int left = random.between(0, plan.size.cols - block.cols);
  std::vector<Cell> cells;
  cells.reserve(tiles);
  for (const int position : draw_positions(tiles, area, random)) {
    const Cell cell = block.cell(position);
    cells.push_back({top + cell.row, left + cell.col});
  }
  random.shuffle(cells);
  return cells;
}

bool deal_forward(Canvas& canvas, const BoardPlan& plan, std::vector<Cell> cells, Random& random) {
  for (const Cell cell : cells) canvas.put_tile(cell, unnamed_tile);
  std::vector<Cell> in_order;
  in_order.reserve(cells.size());
  bool cleared = true;
  while (!cells.empty()) {
    random.shuffle(cells);
    cleared = cleared && find_open_pair(canvas, plan.rules, cells);
    for (int tile = 0; tile < 2; ++tile) {
      canvas.lift_tile(cells.back());
      in_order.push_back(cells.back());
      cells.pop_back();
    }
  }
  for (std::size_t i = 0; i < in_order.size(); ++i) {
    canvas.put_tile(in_order[i], plan.letters[i / 2]);
  }
  return cleared;
}

// Floyd's sampling: one draw for each number, however close count is to limit.
std::vector<int> draw_positions(int count, int limit, Random& random) {
  std::vector<std::uint64_t> taken(limit / 64 + 1);
  for (int last = limit - count; last < limit; ++last) {
    const unsigned drawn = random.between(0, last);
    const unsigned position = (taken[drawn / 64] >> drawn % 64 & 1) == 0 ? drawn : last;
    taken[position / 64] |= std::uint64_t{1} << position % 64;
  }
  std::vector<int> positions;
  positions.reserve(count);
  for (std::size_t word = 0; word < taken.size(); ++word) {
    for (std::uint64_t rest = taken[word]; rest != 0; rest &= rest - 1) {
      positions.push_back(static_cast<int>(64 * word) + std::countr_zero(rest));
    }
  }
  return positions;
}

}  // namespace shisen
