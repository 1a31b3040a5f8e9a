// The sample boards and counts in tests/cases, and random boards.
#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "board/answer.hpp"
#include "crosscheck/source.hpp"
#include "tools/notation/writer.hpp"
#include "tools/support/files.hpp"

namespace shisen {

inline std::ostream& operator<<(std::ostream& out, const Board& board) {
  return out << as_slashes(board);
}
inline std::ostream& operator<<(std::ostream& out, const Answer& answer) {
  return out << answer.text();
}

inline fs::path tests_path(const fs::path& name) { return fs::path(SHISEN_TESTS) / name; }
inline Board board_of(std::string_view slashes) { return Board::from_slashes(slashes); }

/// The fields of each row of a file with tabs, without its comments and its header.
std::vector<Strings> table_rows(const fs::path& name);

struct KnownBoard {
  Board board;
  std::string answer;
  std::uint64_t orders = 0;
};

/// cases/boards.jsonl
std::vector<KnownBoard> known_boards();

struct CensusRow {
  Size size;
  Rules rules;
  std::uint64_t boards = 0;
  std::uint64_t solvable_boards = 0;
  std::uint64_t layouts = 0;  ///< 0 where they were not counted.
  std::uint64_t solvable_layouts = 0;
};

/// cases/census.tsv
std::vector<CensusRow> census();

std::vector<Board> random_boards(const StreamSpec& spec, std::size_t count);

/// The oracle's answer.
Answer right_answer(const Board& board, const Rules& rules = judge_rules);

}  // namespace shisen
