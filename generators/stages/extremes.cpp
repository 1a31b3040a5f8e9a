#include "generators/stages/extremes.hpp"

namespace shisen {
namespace {

// A prime above every count here, so that multiplying by it permutes the indices.
constexpr std::uint64_t stride = 2'654'435'761;

// One corridor from corner to corner: open, or with one wall late in either leg. In all four turns.
std::vector<Board> make_longest_routes() {
  constexpr int last = judge_side - 1;
  Board open = Board::filled({judge_side, judge_side}, wall_cell);
  for (int i = 0; i <= last; ++i) open[{0, i}] = open[{i, last}] = empty_cell;
  open[{0, 0}] = open[{last, last}] = 'Z';

  std::vector<Board> boards;
  for (const Board& turned : {open, transposed(open)}) {
    const bool row_first = turned == open;
    for (const Cell wall : {Cell{}, Cell{0, last - 1}, Cell{last - 1, last}}) {
      Board board = turned;
      if (wall != Cell{}) board[row_first ? wall : Cell{wall.col, wall.row}] = wall_cell;
      boards.push_back(board);
      boards.push_back(mirrored(board));
    }
  }
  return boards;
}

}  // namespace

std::vector<Board> example_boards() {
  return {Board::from_slashes("DBA/C*A/CDB"), Board::from_slashes("NRYN/ARYA"),
          Board::from_slashes(".ZI./M.**/MZU./.IU."), Board::from_slashes("AB/BA")};
}

SmallBoards::SmallBoards(const Rules& rules) : largest_({.size = {3, 3}, .rules = rules}) {
  for (const Size size : {Size{1, 2}, {2, 1}, {1, 3}, {3, 1}, {2, 2}, {2, 3}, {3, 2}}) {
    below_.emplace_back(Space{.size = size, .rules = rules});
    below_count_ += below_.back().size();
  }
}

void SmallBoards::load_below(std::uint64_t index, Board& board) const {
  const Enumeration* space = below_.data();
  while (index >= space->size()) index -= space++->size();
  space->load(index, board);
}

std::string_view SmallBoards::load(std::uint64_t index, Board& board) const {
  const bool alternates = index < 2 * below_count_;
  if (alternates && index % 2 == 0) {
    load_below(index / 2 * stride % below_count_, board);
  } else {
    const std::uint64_t number = alternates ? index / 2 : index - below_count_;
    largest_.load(number * stride % largest_.size(), board);
  }
  return "enumerated";
}

LimitBoards::LimitBoards(std::uint64_t seed, const Rules& rules, const OutcomeFunction& outcome_of)
    : longest_routes_(make_longest_routes()) {
  // Under other rules, the oracle cannot decide so many pairs.
  const bool is_full = greedy_is_exact(rules);
  const auto add = [&](const char* family, std::optional<int> rows, std::optional<int> cols,
                       std::optional<double> wall_share = std::nullopt) {
    const int room = rows.value_or(judge_side) * cols.value_or(judge_side) / 2;
    const auto pairs = is_full ? std::optional(std::min(rules.kinds, room)) : std::nullopt;
    const BoardOptions options{
        .rows = rows, .cols = cols, .pairs = pairs, .wall_share = wall_share};
    streams_.emplace_back(StreamSpec{family, seed + streams_.size(), options, rules}, outcome_of);
  };
  add("chain@1", judge_side, judge_side);
  add("deadlock@1", judge_side, judge_side);
  add("dense@1", std::nullopt, std::nullopt);
  add("edges@1", judge_side, judge_side);
  add("near-miss@1", judge_side, judge_side);
  add("mix@1", 1, judge_side);
  add("solvable@1", judge_side, judge_side);
  add("uniform@1", judge_side, judge_side, 0);
  add("mix@1", judge_side, 1);
}

std::string_view LimitBoards::load(std::uint64_t index, Board& board) const {
  if (index < longest_routes_.size()) {
    board = longest_routes_[index];
    return "longest-route";
  }
  index -= longest_routes_.size();
  return streams_[index % streams_.size()].load(index / streams_.size(), board).name;
}

}  // namespace shisen
