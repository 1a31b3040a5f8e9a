#include "cli/options/sets.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "cli/input.hpp"
#include "cli/options/boards.hpp"

namespace shisen::cli {

Options set_options() {
  return {
      {"sets", "A,B", "only these sets; see shisen list sets"},
      {"boards", "FILE", "the boards of a file, instead of the sets"},
      {"seed", "S", "draw the sets afresh (default: 1836)"},
  };
}

double read_threshold(const Arguments& arguments) {
  return arguments.decimal("threshold", {0, 1000}).value_or(5) / 100;
}

std::vector<BoardSet> read_sets(const Arguments& arguments, bool with_scaling) {
  arguments.exclude("boards", {"sets", "seed"});
  const Rules rules = read_rules(arguments);
  if (const auto path = arguments.text("boards")) {
    return {
        make_set(std::filesystem::path(*path).filename(), BoardFile(*path, rules).all(), rules)};
  }
  std::vector<const SetRecipe*> recipes;
  if (const auto names = arguments.text("sets")) {
    for (const std::string_view name : split(*names, ',')) {
      if (std::ranges::count(recipes, &find_recipe(name)) == 0) {
        recipes.push_back(&find_recipe(name));
      }
    }
  } else {
    for (const SetRecipe& recipe : set_recipes()) {
      if (with_scaling || recipe.side == judge_side) recipes.push_back(&recipe);
    }
  }
  const std::uint64_t seed = read_seed(arguments).value_or(default_bench_seed);
  std::vector<BoardSet> sets;
  sets.reserve(recipes.size());
  for (const SetRecipe* recipe : recipes) sets.push_back(make_set(*recipe, rules, seed));
  return sets;
}

}  // namespace shisen::cli
