#include "bench/floor.hpp"

namespace shisen {

std::string read_cells(const Rows& rows) { return rows[0].find('?') == npos ? "" : "?"; }

BoardSet flattened(const BoardSet& set) {
  BoardSet flat{.name = set.name, .rules = set.rules};
  for (const Board& board : set.boards) {
    flat.boards.push_back({{join(board.rows, "")}});
    flat.answers.push_back(Answer::cleared(""));
  }
  if (set.warm_up) flat.warm_up = std::make_shared<BoardSet>(flattened(*set.warm_up));
  return flat;
}

}  // namespace shisen
