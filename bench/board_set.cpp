#include "bench/board_set.hpp"

#include <algorithm>
#include <array>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "bruteforce/oracle.hpp"
#include "crosscheck/source.hpp"

namespace shisen {
namespace {

// As many cells as a set of the judge's size has, but at least a few boards.
std::uint64_t boards_at(Size size) {
  return std::clamp(256 * judge_side * judge_side / size.area(), 4, 256);
}

// Nothing if the oracle cannot decide one of the boards.
std::optional<BoardSet> set_with(int pairs, const SetRecipe& recipe, const Rules& rules,
                                 std::uint64_t seed) {
  const BoardOptions options{
      .rows = recipe.side, .cols = recipe.side, .pairs = pairs, .wall_share = recipe.wall_share};
  const BoardStream stream = open_stream({std::string(recipe.family), seed, options, rules});
  Oracle oracle;
  std::vector<Board> boards;
  for (std::uint64_t index = 0; boards.size() < recipe.count; ++index) {
    Board board = stream.at(index);
    if (recipe.impossible_only || !greedy_is_exact(rules)) {
      const Answer answer = oracle.decide(board.rows, rules).answer;
      if (recipe.impossible_only && answer.is_cleared()) continue;
      if (!answer.is_decided()) return std::nullopt;
    }
    boards.push_back(std::move(board));
  }
  BoardSet set = make_set(recipe.id(), std::move(boards), rules);
  set.family = recipe.family;
  return set;
}

}  // namespace

std::string BoardSet::hash() const {
  std::uint64_t hash = hash_text("");
  for (const Board& board : boards) {
    for (const std::string& row : board.rows) hash = hash_text("/", hash_text(row, hash));
    hash = hash_text("\n", hash);
  }
  return in_hex(hash);
}

double BoardSet::mean_cells() const {
  double cells = 0;
  for (const Board& board : boards) cells += board.size().area();
  return cells / static_cast<double>(boards.size());
}

BoardSet make_set(std::string name, std::vector<Board> boards, const Rules& rules) {
  constexpr std::size_t warm_up_boards = 64;
  BoardSet set{std::move(name), std::move(boards), {}, rules};
  Oracle oracle;
  for (const Board& board : set.boards) {
    set.answers.push_back(oracle.decide(board.rows, rules).answer);
    if (set.answers.back().is_decided()) continue;
    throw Error(
        fmt::format("the oracle cannot decide board {} of {}, so answers cannot be verified",
                    set.answers.size(), printable(set.name)));
  }
  BoardSet mirror{.name = set.name, .rules = rules};
  for (std::size_t i = 0; i < std::min(set.boards.size(), warm_up_boards); ++i) {
    Board board = mirrored(set.boards[i]);
    if (std::ranges::count(set.boards, board) > 0) continue;
    mirror.boards.push_back(std::move(board));
    mirror.answers.push_back(set.answers[i]);
  }
  set.warm_up = std::make_shared<BoardSet>(std::move(mirror));
  return set;
}

std::span<const SetRecipe> set_recipes() {
  static constexpr std::array<SetRecipe, 6> all{{
      {.name = "open", .summary = "tiles anywhere, no walls", .family = "uniform@1"},
      {.name = "walled",
       .summary = "solvable, 30% walls",
       .family = "solvable@1",
       .wall_share = 0.3},
      {.name = "chain",
       .summary = "one order only, from Z to A; 10% walls",
       .family = "chain@1",
       .wall_share = 0.1},
      {.name = "impossible",
       .summary = "tiles anywhere, 10% walls",
       .family = "uniform@1",
       .wall_share = 0.1,
       .impossible_only = true},
      {.name = "walled-10",
       .summary = "walled, at 10x10",
       .family = "solvable@1",
       .side = 10,
       .wall_share = 0.3},
      {.name = "walled-1000",
       .summary = "walled, at 1000x1000",
       .family = "solvable@1",
       .side = max_side,
       .wall_share = 0.3,
       .count = 16},
  }};
  return all;
}

const SetRecipe& find_recipe(std::string_view name) {
  for (const SetRecipe& recipe : set_recipes()) {
    if (name == recipe.name || name == recipe.id()) return recipe;
  }
  throw Error("there is no set " + in_quotes(name), Topic::set);
}

// With four copies or gravity, the oracle seldom decides so many pairs. The set then has as few as
// it always decides, and another name.
BoardSet make_set(const SetRecipe& recipe, const Rules& rules, std::uint64_t seed) {
  constexpr int few = Oracle::always_searched;
  const int pairs = usual_pairs({recipe.side, recipe.side}, rules);
  if (!rules.gravity) {
    if (auto set = set_with(pairs, recipe, rules, seed)) return *set;
  }
  std::optional<BoardSet> set = set_with(std::min(pairs, few), recipe, rules, seed);
  if (!set) throw Error("the oracle cannot decide the boards of " + recipe.id());
  set->name = fmt::format("{}-{}-pairs", recipe.id(), std::min(pairs, few));
  return *set;
}

int usual_pairs(Size size, const Rules& rules) {
  return std::clamp(size.area() / 3, 1, rules.kinds);
}

BoardSet make_set(const SetPoint& point, const Rules& rules, std::uint64_t seed) {
  const BoardOptions options{point.size.rows, point.size.cols, point.pairs, point.wall_share};
  const Source source = stream_source({point.family, seed, options, rules});
  const std::string walls = point.wall_share == 0 ? "" : fmt::format("-{:g}", point.wall_share);
  const std::string name =
      fmt::format("{}-{}-{}{}", point.family, describe(point.size), point.pairs, walls);
  BoardSet set = make_set(name, source.boards({.count = boards_at(point.size)}), rules);
  set.family = point.family;
  set.point = point;
  return set;
}

}  // namespace shisen
