#include "bench/board_set.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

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
  BoardSet set{std::move(name), std::move(boards), {}};
  Oracle oracle;
  for (const Board& board : set.boards) {
    set.answers.push_back(oracle.judge(board.rows, rules).answer);
    if (set.answers.back().is_decided()) continue;
    throw std::invalid_argument(
        fmt::format("the oracle cannot decide board {} of {}, so answers cannot be verified",
                    set.answers.size(), printable(set.name)));
  }
  return set;
}

std::span<const SetRecipe> set_recipes() {
  static constexpr std::array all{
      SetRecipe{"open", 1, "tiles anywhere, no walls", "uniform@1"},
      SetRecipe{"walled", 1, "solvable, 30% walls", "solvable@1", judge_side, 0.3},
      SetRecipe{"chain", 1, "one order only, from Z to A; 10% walls", "chain@1", judge_side, 0.1},
      SetRecipe{"impossible", 1, "tiles anywhere, 10% walls", "uniform@1", judge_side, 0.1, 256,
                true},
      SetRecipe{"walled-10", 1, "walled, at 10x10", "solvable@1", 10, 0.3},
      SetRecipe{"walled-1000", 1, "walled, at 1000x1000", "solvable@1", max_side, 0.3, 16},
  };
  return all;
}

const SetRecipe& find_recipe(std::string_view name) {
  for (const SetRecipe& recipe : set_recipes()) {
    if (name == recipe.name || name == recipe.id()) return recipe;
  }
  throw std::invalid_argument(
      fmt::format("--sets: there is no {}; see shisen list sets", in_quotes(name)));
}

BoardSet make_set(const SetRecipe& recipe, const Rules& rules, std::uint64_t seed) {
  const BoardOptions options{recipe.side, recipe.side, letter_count, recipe.wall_share};
  const BoardStream stream = open_stream({std::string(recipe.family), seed, options, rules});
  Oracle oracle;
  std::vector<Board> boards;
  for (std::uint64_t index = 0; boards.size() < recipe.count; ++index) {
    Board board = stream.at(index).board;
    if (recipe.impossible_only && oracle.judge(board.rows, rules).answer.is_cleared()) continue;
    boards.push_back(std::move(board));
  }
  return make_set(recipe.id(), std::move(boards), rules);
}

}  // namespace shisen
