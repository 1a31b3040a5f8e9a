// Says whether rows are a legal board, and if not, why.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

/// Why some rows are not a legal board.
struct Defect {
  Cell where;  ///< Just past the row's end, if the row is too short.
  std::string cause;
};

class InvalidBoard : public std::invalid_argument {
 public:
  explicit InvalidBoard(const Defect& defect);
};

std::optional<Defect> find_defect(const Rows& rows, const Rules& rules = judge_rules);

/// Throws InvalidBoard unless the rows are a legal board.
void validate(const Rows& rows, const Rules& rules = judge_rules);

}  // namespace shisen
