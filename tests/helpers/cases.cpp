#include "tests/helpers/cases.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

#include "bruteforce/oracle.hpp"

namespace shisen {

std::vector<Strings> table_rows(const fs::path& name) {
  std::vector<Strings> rows;
  std::istringstream lines(read_file(tests_path(name)));
  for (std::string line; std::getline(lines, line);) {
    const auto fields = split(line, '\t');
    if (!line.starts_with('#')) rows.emplace_back(fields.begin(), fields.end());
  }
  rows.erase(rows.begin());
  return rows;
}

std::vector<KnownBoard> known_boards() {
  std::vector<KnownBoard> boards;
  std::istringstream lines(read_file(tests_path("cases/boards.jsonl")));
  for (std::string line; std::getline(lines, line);) {
    const auto json = nlohmann::json::parse(line);
    boards.push_back({{json["board"].get<Rows>()}, json["answer"], json["orders"]});
  }
  return boards;
}

std::vector<CensusRow> census() {
  std::vector<CensusRow> rows;
  std::istringstream lines(read_file(tests_path("cases/census.tsv")));
  for (std::string line; std::getline(lines, line);) {
    std::istringstream fields(line);
    CensusRow row;
    std::string ring;
    fields >> row.size.rows >> row.size.cols >> row.rules.bends >> ring >> row.rules.copies;
    if (!(fields >> row.boards >> row.solvable_boards)) continue;
    row.rules.ring = ring == "yes";
    fields >> row.layouts >> row.solvable_layouts;
    rows.push_back(row);
  }
  return rows;
}

std::vector<Board> random_boards(const StreamSpec& spec, std::size_t count) {
  return stream_source(spec).boards({.count = count});
}

Answer right_answer(const Board& board, const Rules& rules) {
  static Oracle oracle;
  return oracle.decide(board.rows, rules, Effort::usual).answer;
}

}  // namespace shisen
