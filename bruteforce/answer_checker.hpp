// The checker of answers. It walks paths on the board itself, and never gives up.
// The board must be legal, under rules with two tiles of a kind that stay in place.
#pragma once

#include <span>
#include <stdexcept>

#include "board/answer.hpp"
#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

/// The tuned oracle is wrong. That is shisen's own error, and never a verdict.
class OracleIsWrong : public std::logic_error {
 public:
  /// `objection` says who disagrees with the answer.
  OracleIsWrong(const Board& board, const Rules& rules, const Answer& tuned,
                std::string_view objection);
};

/// Whether these are pairs of the board, at least one, of which none connects while only they and
/// the walls stand. Whichever went first would be an illegal move, so the board is impossible.
bool is_certificate(const Rows& rows, const Rules& rules, std::span<const Move> pairs);

/// It takes the smallest letter that connects, until none does. If the board is then empty, no
/// other order comes earlier in the alphabet. If not, the pairs that are left are a certificate.
bool is_the_answer(const Rows& rows, const Rules& rules, const Answer& answer);

}  // namespace shisen
