#include "generators/dealing.hpp"

#include <algorithm>

namespace shisen {
namespace {

constexpr char unnamed_tile = '?';

int draw_near(int centre, int reach, int limit, Random& random) {
  return random.between(std::max(centre - reach, 0), std::min(centre + reach, limit - 1));
}

Cell draw_start(const Canvas& canvas, const Plan& plan, const std::vector<Track>& tracks,
                Random& random) {
  if (plan.features.tangled && !tracks.empty() && random.one_in(2)) {
    const Track& track = tracks[random.below(std::ssize(tracks))];
    if (track.length() > 0) return track.cell(random.below(track.length()));
  }
  return canvas.any_cell(random);
}

std::optional<Track> put_random_pair(Canvas& canvas, const Plan& plan, char letter,
                                     const std::vector<Track>& tracks, Random& random) {
  for (int tries = 0; tries < tries_per_pair; ++tries) {
    const Cell from = draw_start(canvas, plan, tracks, random);
    if (!canvas.is_vacant(from)) continue;
    const Track track = draw_track(plan, from, reach_of_try(plan, tries), random);
    if (put_pair(canvas, track, letter)) return track;
  }
  return std::nullopt;
}

// Taken in reading order, neighbours fill any rectangle to its last cell or all but one.
std::optional<Track> put_neighbours(Canvas& canvas, char letter) {
  const Size size = canvas.size();
  for (int position = 0; position < size.area(); ++position) {
    const Cell from = size.cell(position);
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

Track draw_track(const Plan& plan, Cell from, int reach, Random& random) {
  Cell to{draw_near(from.row, reach, plan.size.rows, random),
          draw_near(from.col, reach, plan.size.cols, random)};
  if (!plan.features.bent || plan.rules.bends == 0 || random.one_in(6)) {
    to = random.one_in(2) ? Cell{from.row, to.col} : Cell{to.row, from.col};
  }
  return random.one_in(2) ? Track::row_first(from, to) : Track::column_first(from, to);
}

int reach_of_try(const Plan& plan, int failed_tries) {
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

bool deal_backward(Canvas& canvas, const Plan& plan, std::string_view letters,
                   std::vector<Track>& tracks, Random& random) {
  // Random pairs leave gaps that a nearly full board cannot afford.
  const bool nearly_full = 5 * plan.pairs() > 2 * plan.size.area();
  const bool packed = nearly_full && random.one_in(8);
  tracks.reserve(plan.letters.size());
  for (const char letter : letters) {
    auto track = packed ? std::nullopt : put_random_pair(canvas, plan, letter, tracks, random);
    if (!track) track = put_neighbours(canvas, letter);
    if (!track) return false;
    tracks.push_back(*track);
  }
  return true;
}

std::vector<Cell> draw_block(const Plan& plan, Random& random) {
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
  for (const int position : draw_positions(tiles, area, random)) {
    const Cell cell = block.cell(position);
    cells.push_back({top + cell.row, left + cell.col});
  }
  random.shuffle(cells);
  return cells;
}

bool deal_forward(Canvas& canvas, const Plan& plan, std::vector<Cell> cells, Random& random) {
  for (const Cell cell : cells) canvas.put_tile(cell, unnamed_tile);
  std::vector<Cell> in_order;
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
  std::vector<int> positions;
  positions.reserve(count);
  for (int last = limit - count; last < limit; ++last) {
    const int drawn = random.between(0, last);
    positions.push_back(std::ranges::count(positions, drawn) == 0 ? drawn : last);
  }
  std::ranges::sort(positions);
  return positions;
}

}  // namespace shisen
