// What is drawn for a board before anything is placed: its size, letters and walls.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "board/board.hpp"
#include "board/rules.hpp"
#include "generators/random.hpp"

namespace shisen {

/// What a user asks of every board. Whatever is unset varies from board to board.
struct BoardOptions {
  std::optional<int> rows;
  std::optional<int> cols;
  std::optional<int> pairs;
  std::optional<double> wall_share;  ///< Of the cells without a tile, rounded to a whole wall.

  bool operator==(const BoardOptions&) const = default;
};

/// Swarm testing switches these off at random: a board that lacks one has more of the others.
struct Features {
  bool far = true;      ///< Pairs may span the board.
  bool bent = true;     ///< Pairs may need a bend.
  bool tangled = true;  ///< Tiles are put on the routes of other pairs.
};

/// Everything about one board but where things stand.
struct BoardPlan {
  Size size;
  std::string letters;  ///< One for each pair, in random order.
  int walls = 0;
  Features features;
  Rules rules;
  double wall_share = 0;
  /// Of the family. Version 2 deals by quicker methods, which give other boards.
  int version = 1;
  bool may_drop_pairs = false;  ///< If the board gets crowded, it may end with fewer.

  int pairs() const { return static_cast<int>(letters.size()); }
  /// The share of the other cells, rounded.
  int walls_with(int pairs) const {
    return (static_cast<int>(2 * wall_share * (size.area() - 2 * pairs)) + 1) / 2;
  }
  int empty_cells() const { return size.area() - 2 * pairs() - walls; }
};

constexpr int max_pairs(const Rules& rules) { return rules.kinds * rules.copies / 2; }
/// The most pairs that a board gets unless more are asked for: as many as the oracle decides.
constexpr int usual_max_pairs(const Rules& rules) {
  return std::min(max_pairs(rules), greedy_is_exact(rules) ? max_kinds : 8);
}

/// The fewest kinds of tile that so many pairs can have.
constexpr int kinds_needed(int pairs, const Rules& rules) {
  return (2 * pairs + rules.copies - 1) / rules.copies;
}
/// The kinds that the classic rules have for so many pairs: at least the judge's.
constexpr int classic_kinds(int pairs, const Rules& rules) {
  return std::clamp(kinds_needed(pairs, rules), letter_count, max_kinds);
}

/// Throws std::invalid_argument if no legal board has these options.
void check_options(const BoardOptions& options, const Rules& rules);

/// Draws what the options leave open. Nothing if their pairs do not fit their size.
std::optional<BoardPlan> draw_plan(const BoardOptions& options, const Rules& rules, int version,
                                   Random& random);

}  // namespace shisen
