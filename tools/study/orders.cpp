#include "tools/study/orders.hpp"

#include "crosscheck/blocks.hpp"

namespace shisen {
namespace {

// One board may take a million times as long as the next, so the blocks are many and short.
constexpr std::uint64_t most_blocks = 1024;

struct BoardCount {
  std::uint64_t boards = 0;

  std::uint64_t size() const { return boards; }
  void operator+=(BoardCount other) { boards += other.boards; }
};

BoardMeasures measure(const Board& board, std::uint64_t index, const MeasureOptions& options) {
  BoardMeasures measures{index, board.size(), count_pairs(board), count_cells(board, wall_cell)};
  if (greedy_is_exact(options.rules)) measures.depth = chain_depth(board, options.rules);
  measures.orders = count_orders(board, options.rules, options.position_budget);
  return measures;
}

}  // namespace

std::optional<bool> BoardMeasures::is_solvable() const {
  if (depth) return true;
  return orders ? std::optional(orders != "0") : std::nullopt;
}

Json json_of(const BoardMeasures& measures) {
  return {{"index", measures.index},          {"rows", measures.size.rows},
          {"cols", measures.size.cols},       {"pairs", measures.pairs},
          {"walls", measures.walls},          {"solvable", or_null(measures.is_solvable())},
          {"depth", or_null(measures.depth)}, {"orders", or_null(measures.orders)}};
}

void measure_boards(std::span<const Board> boards, std::uint64_t first_index,
                    const MeasureOptions& options, const MeasuresHandler& handle,
                    const std::function<void()>& on_tick) {
  using Block = BlockResult<BoardCount>;
  std::vector<BoardMeasures> measures(boards.size());
  const auto measure_block = [&](IndexRange range, const KeepGoing& keep_going) {
    Block block;
    for (auto i = range.first; i < range.end() && keep_going(1); ++i, ++block.tally.boards) {
      measures[i] = measure(boards[i], first_index + i, options);
    }
    return block;
  };
  std::atomic<std::size_t> ready = 0;
  std::size_t handled = 0;
  const auto catch_up = [&] {
    while (handled < ready) {
      const std::size_t next = handled++;
      handle(boards[next], measures[next]);
    }
  };
  BlockOptions<Block> running{.jobs = options.jobs};
  running.on_passed = [&](const Block& block) { ready += block.tally.boards; };
  running.on_progress = [&](const auto& /*passed*/, std::uint64_t /*begun*/) {
    catch_up();
    on_tick();
  };
  try {
    run_blocks<Block>([&] { return measure_block; },
                      {{0, boards.size()}, 1 + boards.size() / most_blocks}, running);
  } catch (const Error&) {
    catch_up();
    throw;
  }
  catch_up();
  throw_if_interrupted();
}

}  // namespace shisen
