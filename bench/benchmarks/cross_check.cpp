// The rest of a cross-check: making boards, reading them, and the whole of it.

#include <sstream>

#include "bench/benchmarks/benchmarks.hpp"
#include "bench/board_set.hpp"
#include "board/notation/reader.hpp"
#include "board/notation/writer.hpp"
#include "board/validate.hpp"
#include "crosscheck/fuzz.hpp"
#include "harness/built_in.hpp"

namespace shisen {
namespace {

constexpr int cells_of_full_size = judge_side * judge_side;

void generate_boards(benchmark::State& state, const std::string& family) {
  constexpr int boards = 256;
  const BoardStream stream =
      open_stream({family, default_bench_seed, {judge_side, judge_side, letter_count}});
  for (int index = 0; index < boards; ++index) validate(stream.at(index).rows);
  Board board;
  while (state.KeepRunningBatch(boards)) {
    for (int index = 0; index < boards; ++index) stream.load(index, board);
    benchmark::DoNotOptimize(board);
  }
  count_boards(state, cells_of_full_size);
}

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
  if (read != set.boards) throw WrongAnswer("the reader gave other boards than were written");
  while (state.KeepRunningBatch(std::ssize(set.boards))) {
    read_boards(input, [](Board& board) { benchmark::DoNotOptimize(board); });
  }
  count_boards(state, static_cast<double>(text.size()) / static_cast<double>(set.boards.size()));
}

// Generating, both oracles and the fastest solver, on one thread: `shisen fuzz bitmask --jobs 1`.
void cross_check(benchmark::State& state) {
  constexpr int boards = 20'000;
  const int side = static_cast<int>(state.range());
  const std::vector solver{exact_solvers(judge_rules)[0]};
  const FuzzOptions options{.stream = {"mix@2", default_bench_seed, {side, side}}, .count = boards};
  while (state.KeepRunningBatch(boards)) {
    if (run_fuzz(solver, options).findings.verdict().is_pass()) continue;
    throw WrongAnswer(solver[0].name + " failed the cross-check");
  }
  count_boards(state, side * side);
}

}  // namespace

void register_suite_benchmarks() {
  for (const Family& family : families()) {
    const bool is_current = &family == &find_family(family.name);
    if (!is_current) continue;
    benchmark::RegisterBenchmark(("Generate/" + family.id()).c_str(), generate_boards, family.id());
  }
  benchmark::RegisterBenchmark("Read/plain", read_notation,
                               [](const Board& board) { return as_plain(board); });
  benchmark::RegisterBenchmark("Read/json", read_notation, as_json_line);
  benchmark::RegisterBenchmark("Read/judge", read_notation,
                               [](const Board& board) { return as_arguments(board); });
  // The work is done in a thread of its own.
  benchmark::RegisterBenchmark("CrossCheck", cross_check)
      ->Arg(6)
      ->Arg(judge_side)
      ->MeasureProcessCPUTime();
}

}  // namespace shisen
