// Built backward: each new pair stands on every route that is open to the pair before it.

#include <algorithm>

#include "generators/dealing.hpp"
#include "generators/family.hpp"

namespace shisen::family {
namespace {

Cell any_inner_cell(const Track& track, Random& random) {
  return track.cell(random.below(track.length()));
}

bool has_second_way(const Canvas& canvas, const Track& track) {
  return track.is_bent() && canvas.is_clear(track.opposite());
}

Track draw_link(const Canvas& canvas, const std::optional<Track>& held, int tries,
                const Attempt& attempt) {
  const auto& [plan, random, outcome_of, board] = attempt;
  const Cell from = held ? any_inner_cell(*held, random) : canvas.any_cell(random);
  if (!held || !has_second_way(canvas, *held)) {
    return draw_track(plan, from, std::max(reach_of_try(plan, tries), 3), random);
  }
  const Track across = Track::row_first(from, any_inner_cell(held->opposite(), random));
  return random.one_in(2) ? across : across.opposite();
}

std::optional<Track> put_link(Canvas& canvas, const std::optional<Track>& held, char letter,
                              bool is_last, const Attempt& attempt) {
  if (held && has_second_way(canvas, *held) && attempt.random.one_in(2)) {
    canvas.put_wall(any_inner_cell(held->opposite(), attempt.random));
  }
  for (int tries = 0; tries < tries_per_pair; ++tries) {
    const Track track = draw_link(canvas, held, tries, attempt);
    if ((is_last || track.length() > 0) && put_pair(canvas, track, letter)) return track;
  }
  return std::nullopt;
}

// A chain can box itself in. Its last few links are then taken up and laid another way.
bool deal_links(Canvas& canvas, std::string_view letters, const Attempt& attempt) {
  std::vector<Track> links;
  for (auto retreats = letters.size() * letters.size() / 8; links.size() < letters.size();) {
    const auto held = links.empty() ? std::nullopt : std::optional(links.back());
    const bool is_last = links.size() + 1 == letters.size();
    if (const auto link = put_link(canvas, held, letters[links.size()], is_last, attempt)) {
      links.push_back(*link);
      continue;
    }
    const bool is_crowded = 6 * std::ssize(letters) > canvas.size().area();
    if (is_crowded && attempt.plan.may_drop_pairs) return links.size() > 1;
    if (retreats-- == 0) return false;
    for (int undo = attempt.random.between(1, 3); undo > 0 && !links.empty(); --undo) {
      if (!canvas.remove_pair(links.back())) return false;
      links.pop_back();
    }
  }
  return true;
}

// A.BC.CB..A, along the longer side.
bool deal_nested(Canvas& canvas, std::string_view letters, Random& random) {
  const auto [rows, cols] = canvas.size();
  const int tiles = 2 * static_cast<int>(letters.size());
  const int side = std::max(rows, cols);
  if (tiles > side) return false;
  const int span = std::min(side, tiles + canvas.room_to_keep());
  const int start = random.between(0, side - span);
  const int line = random.below(std::min(rows, cols));
  const std::vector<int> places = draw_positions(tiles, span, random);
  const auto cell = [&](int tile) {
    const Cell in_a_row{line, start + places[tile]};
    return side == canvas.size().cols ? in_a_row : Cell{in_a_row.col, in_a_row.row};
  };
  for (int tile = 0; tile < tiles; ++tile) {
    canvas.put_tile(cell(tile), letters[std::min(tile, tiles - 1 - tile)]);
    if (tile > 0) canvas.keep_open(Track::row_first(cell(tile - 1), cell(tile)));
  }
  return true;
}

}  // namespace

bool build_chain(const Attempt& attempt) {
  std::string letters = attempt.plan.letters;
  std::ranges::sort(letters);
  Canvas canvas(attempt.plan);
  const bool dealt = attempt.random.one_in(8) ? deal_nested(canvas, letters, attempt.random)
                                              : deal_links(canvas, letters, attempt);
  if (dealt) canvas.finish(attempt.random, attempt.board);
  return dealt && attempt.is_still_solvable();
}

}  // namespace shisen::family
