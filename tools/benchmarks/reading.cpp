// Adds Read/NOTATION to shisen_benchmarks.

#include <sstream>

#include "bench/loops.hpp"
#include "tools/notation/reader.hpp"
#include "tools/notation/writer.hpp"

namespace shisen {
namespace {

// Calls `take` with each board of the input, from its start.
template <typename Take>
void read_boards(std::istringstream& input, const Take& take) {
  input.clear();
  input.seekg(0);
  BoardReader reader(input, "the text");
  while (std::optional<BoardEntry> entry = reader.next()) take(entry->board);
}

void read_notation(benchmark::State& state, std::string (*write)(const Board&)) {
  const BoardSet set = make_set(find_recipe("walled@1"));
  const std::string text = join(set.boards, "\n", write);
  std::istringstream input(text);
  std::vector<Board> read;
  read_boards(input, [&](const Board& board) { read.push_back(board); });
  if (read != set.boards) throw std::logic_error("the reader gave other boards than were written");
  while (state.KeepRunningBatch(std::ssize(set.boards))) {
    read_boards(input, [](Board& board) { benchmark::DoNotOptimize(board); });
  }
  count_boards(state, static_cast<double>(text.size()) / static_cast<double>(set.boards.size()));
}

BENCHMARK_CAPTURE(read_notation, plain, [](const Board& board) {
  return as_plain(board);
})->Name("Read/plain");
BENCHMARK_CAPTURE(read_notation, json, as_json_line)->Name("Read/json");
BENCHMARK_CAPTURE(read_notation, judge, [](const Board& board) {
  return as_arguments(board);
})->Name("Read/judge");

}  // namespace
}  // namespace shisen
