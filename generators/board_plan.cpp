#include "generators/board_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/text.hpp"

namespace shisen {
namespace {

// Most faults show on small boards, which are also the cheapest.
Size draw_size(const BoardOptions& options, Random& random) {
  const int longest = random.pick({3, 4, 5, 6, 8, 12, 30, judge_side});
  const int cells_needed = 2 * options.pairs.value_or(1);
  Size size{options.rows.value_or(random.between(1, longest)),
            options.cols.value_or(random.between(1, longest))};
  while (size.area() < cells_needed && !(options.rows && options.cols)) {
    const bool grow_rows = !options.rows && (options.cols || random.one_in(2));
    ++(grow_rows ? size.rows : size.cols);
  }
  return size;
}

int draw_pairs(Size size, const Rules& rules, Random& random) {
  const int max = std::min(size.area() / 2, usual_max_pairs(rules));
  if (random.one_in(5)) return max;
  return random.between(1, random.one_in(4) ? std::min(max, 4) : max);
}

std::string draw_letters(int pairs, const BoardPlan& plan, Random& random) {
  const int kinds = plan.rules.copies == 2 ? pairs : (pairs + 1) / 2;
  std::array<char, max_kinds> all_letters{};
  for (int i = 0; i < max_kinds; ++i) all_letters[i] = letter_at(i);
  const std::span<char> alphabet = std::span(all_letters).first(plan.rules.kinds);
  const int spare = plan.rules.kinds - kinds;
  const int start = random.pick({0, spare, random.between(0, spare)});
  const bool is_scattered = random.one_in(2);
  if (plan.version >= 2 && kinds == pairs) {
    // One shuffle, of only as many places as are needed, both picks the letters and orders them.
    const std::span<char> from = is_scattered ? alphabet : alphabet.subspan(start, kinds);
    for (int i = 0; i < kinds; ++i)
      std::swap(from[i], from[i + random.below(std::ssize(from) - i)]);
    return {from.data(), from.data() + kinds};
  }
  if (is_scattered) random.shuffle(alphabet);
  std::string letters(&alphabet[start], kinds);
  letters.append(&alphabet[start], pairs - kinds);
  random.shuffle(letters);
  return letters;
}

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw Error(otherwise);
}

}  // namespace

void check_options(const BoardOptions& options, const Rules& rules) {
  const Size largest{options.rows.value_or(max_side), options.cols.value_or(max_side)};
  for (const int side : {largest.rows, largest.cols}) {
    require(side >= 1 && side <= max_side, fmt::format("a side must be from 1 to {}", max_side));
  }
  const int pairs = options.pairs.value_or(1);
  require(pairs >= 1 && pairs <= max_pairs(rules),
          fmt::format("the number of pairs must be from 1 to {}", max_pairs(rules)));
  require(2 * pairs <= largest.area(),
          fmt::format("a {} board has no room for {}", describe(largest), counted(pairs, "pair")));
  const double share = options.wall_share.value_or(0);
  require(share >= 0 && share <= 1, "the wall share must be from 0 to 1");
}

std::optional<BoardPlan> draw_plan(const BoardOptions& options, const Rules& rules, int version,
                                   Random& random) {
  BoardPlan plan{.size = draw_size(options, random),
                 .rules = rules,
                 .version = version,
                 .may_drop_pairs = version >= 2 && !options.pairs};
  if (plan.size.area() < 2 * options.pairs.value_or(1)) return std::nullopt;
  const int pairs = options.pairs ? *options.pairs : draw_pairs(plan.size, rules, random);
  plan.letters = draw_letters(pairs, plan, random);
  plan.wall_share =
      options.wall_share.value_or(random.pick({0.0, 0.0, 0.02, 0.1, 0.2, 0.3, 0.5, 0.8}));
  plan.walls = plan.walls_with(pairs);
  return plan;
}

}  // namespace shisen
