#include "bench/board_set.hpp"

#include <array>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "bruteforce/oracle.hpp"
#include "crosscheck/source.hpp"

namespace shisen {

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
    set.answers.push_back(oracle.judge(board.rows, rules).answer);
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
  throw Error("there is no " + in_quotes(name), "set");
}

BoardSet make_set(const SetRecipe& recipe, const Rules& rules, std::uint64_t seed) {
  if (rules.gravity) {
    throw Error("under gravity, the oracle cannot decide the boards of the sets", "own-boards");
  }
  const BoardOptions options{.rows = recipe.side,
                             .cols = recipe.side,
                             .pairs = std::min(rules.kinds, recipe.side * recipe.side / 3),
                             .wall_share = recipe.wall_share};
  const BoardStream stream = open_stream({std::string(recipe.family), seed, options, rules});
  Oracle oracle;
  std::vector<Board> boards;
  for (std::uint64_t index = 0; boards.size() < recipe.count; ++index) {
    Board board = stream.at(index);
    if (recipe.impossible_only && oracle.judge(board.rows, rules).answer.is_cleared()) continue;
    boards.push_back(std::move(board));
  }
  return make_set(recipe.id(), std::move(boards), rules);
}

}  // namespace shisen
