#include "tools/gate/set_choice.hpp"

#include "base/interrupt.hpp"
#include "crosscheck/referee.hpp"
#include "tools/notation/board_file.hpp"

namespace shisen {
namespace {

std::vector<SetPoint> points_of(const SetRanges& ranges, const Rules& rules) {
  constexpr std::size_t max_points = 100;
  const std::string family = find_family(ranges.family).id();
  std::vector<SetPoint> points;
  for (const int rows : ranges.rows) {
    for (const int cols : ranges.cols.empty() ? std::vector{rows} : ranges.cols) {
      const Size size{rows, cols};
      for (const int pairs :
           ranges.pairs.empty() ? std::vector{usual_pairs(size, rules)} : ranges.pairs) {
        points.push_back({size, pairs, family, ranges.wall_share});
      }
      if (points.size() > max_points) {
        throw Error(
            fmt::format("the ranges give more points than the limit of {}; take larger "
                        "steps, as in 10:100:10, or list the values",
                        max_points));
      }
    }
  }
  return points;
}

}  // namespace

Strings all_set_names() {
  Strings names;
  for (const SetRecipe& recipe : set_recipes()) names.push_back(recipe.id());
  return names;
}

std::vector<BoardSet> make_sets(const SetChoice& choice, const Rules& rules) {
  if (const auto& path = choice.board_file) {
    return {make_set(fs::path(*path).filename(),
                     BoardFile(*path, rules, require_right_answer).all(), rules)};
  }
  std::vector<BoardSet> sets;
  std::set<std::string> made;
  for (const std::string& name : choice.names.empty() ? all_set_names() : choice.names) {
    const SetRecipe& recipe = find_recipe(name);
    const bool is_wanted = !choice.names.empty() || recipe.side == judge_side;
    if (is_wanted && made.insert(recipe.id()).second)
      sets.push_back(make_set(recipe, rules, choice.seed));
  }
  return sets;
}

RangeSets make_range_sets(const SetRanges& ranges, const Rules& rules, std::uint64_t seed) {
  RangeSets made;
  for (const SetPoint& point : points_of(ranges, rules)) {
    throw_if_interrupted();
    try {
      made.sets.push_back(make_set(point, rules, seed));
    } catch (const Error& error) {
      made.skipped.push_back(fmt::format("{} with {} was skipped: {}", describe(point.size),
                                         counted(point.pairs, "pair"), error.what()));
    }
  }
  if (made.sets.empty()) throw Error("there is no point to time; " + made.skipped[0]);
  return made;
}

}  // namespace shisen
