#include "crosscheck/mistake.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/translate.hpp"
#include "bruteforce/playback.hpp"

namespace shisen {
namespace {

std::string offer(const Step& step) {
  return fmt::format("{}, {}", step.letter, describe(step.route));
}

// Why a letter cannot be the next move, if it cannot.
std::optional<std::string> refuse_move(const Field& field, char letter) {
  if (!is_tile(letter) || letter_index(letter) >= field.rules().kinds) {
    return tr("is {}, which is no tile", in_quotes({&letter, 1}));
  }
  if (std::ranges::count(field.tiles(), letter, &Tile::letter) == 0) {
    return tr("takes {}, which is not on the board", letter);
  }
  const std::vector<Move> moves = standing_moves(field, letter);
  if (moves.empty()) return tr("takes {} again", letter);
  if (find_step(field, letter)) return std::nullopt;
  return tr("takes {}, but {}", letter,
            describe_blockage(explain_blockage(field, moves[0]), field.rules()));
}

std::string blame_ending(const Field& field, std::size_t moves) {
  const std::string when =
      moves == 0 ? tr("is empty") : tr("ends after {}", counted(moves, "move"));
  if (const auto step = find_step(field)) {
    return tr("the answer {}, while a move remains: {}", when, offer(*step));
  }
  return tr(
      "the answer {}, with tiles still on the board; none of them can be removed, so "
      "the answer is IMPOSSIBLE",
      when);
}

// Where greedy play is not exact, a legal move can be a mistake, so only the orders are compared.
std::string compare_orders(const Answer& expected, std::string_view actual) {
  if (!expected.is_cleared()) return tr("no way of playing clears the board");
  const auto [right, given] = std::ranges::mismatch(expected.order, actual);
  const auto move = right - expected.order.begin() + 1;
  if (right == expected.order.end()) return tr("the answer goes on after the board is cleared");
  return tr("move {} is {} in the alphabetically first way to clear the board", move, *right);
}

}  // namespace

bool misspells_impossible(const Board& board, std::string_view actual) {
  // Moves may also stand before or after the word, which is then spelt right.
  const std::string others = replace_all(std::string(actual), impossible_text, "");
  return is_impossible_misspelt(actual) && others.find_first_not_of(letters_of(board)) != npos;
}

std::string name_mistake(const Board& board, const Answer& expected, std::string_view actual,
                         const Rules& rules) {
  if (actual == impossible_text && expected.is_cleared()) {
    return tr("it gave up while a move remained: the board is solvable, starting with {}",
              offer(play_back(board, expected, rules).steps[0]));
  }
  if (misspells_impossible(board, actual)) return tr("the answer is IMPOSSIBLE misspelt");
  if (!greedy_is_exact(rules)) return compare_orders(expected, actual);

  Field field(board.rows, rules);
  for (std::size_t move = 0; move < actual.size(); ++move) {
    if (const auto refusal = refuse_move(field, actual[move])) {
      return tr("move {} {}", move + 1, *refusal);
    }
    const Step smallest = find_step(field).value_or(Step{});
    if (smallest.letter != actual[move] && expected.is_cleared()) {
      return tr("move {} takes {}, but a smaller letter was free: {}", move + 1, actual[move],
                offer(smallest));
    }
    field.lift(standing_moves(field, actual[move])[0]);
  }
  return blame_ending(field, actual.size());
}

}  // namespace shisen
