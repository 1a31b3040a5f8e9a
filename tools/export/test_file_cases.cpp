// The cases of a test file: as many as fit, of each kind of board that `check` has.

#include <algorithm>
#include <set>

#include "generators/stages/aimed.hpp"
#include "generators/stages/extremes.hpp"
#include "generators/stages/shapes.hpp"
#include "generators/tight_boards.hpp"
#include "generators/transform.hpp"
#include "tools/export/test_set.hpp"

namespace shisen {
namespace {

// With the quotes round each line and the runner, a file then has about 100,000 bytes.
constexpr std::size_t packed_bytes = 83'500;
constexpr std::size_t unlimited = SIZE_MAX;
constexpr int both_ways = 2;  // Turns: the board and its transpose.

// With letters that run on from A, in the same order.
Board with_first_letters(Board board) {
  char next = 'A';
  for (const char letter : letters_of(board)) board = with_replaced(board, letter, next++);
  return board;
}

template <typename Predicate>
Calls those_of(Calls boards, const Predicate& is_kept) {
  std::erase_if(boards, [&](const Board& board) { return !is_kept(board); });
  return boards;
}

class TestFileBuilder {
 public:
  explicit TestFileBuilder(const TestSetOptions& options)
      : options_(options), random_(options.seed, 0) {}

  TestCases make(const TestCases& required) && {
    add("example", example_boards(), 1);
    add_arrangements();
    const auto smallest = std::ssize(cases_);
    // They come first among the full-size boards, where Java's runner loads the class afresh.
    add("deep", deepest_boards(), 1);
    add_chosen();
    add_aimed();
    add_full_size();
    add("stretched", stretched_boards(), both_ways, packed_bytes - std::min(bytes_, packed_bytes));
    sort_by_size(std::span(cases_).subspan(smallest));
    // What a large board has left in a global array shows on a small one.
    const TestCases again(cases_.begin(), cases_.begin() + 20);
    append(cases_, again);
    cases_.insert(cases_.begin() + smallest, required.begin(), required.end());
    return std::move(cases_);
  }

 private:
  // If the boards need more than `max_bytes`, it takes a random sample of them.
  void add(std::string_view name, Calls boards, int turns, std::size_t max_bytes = unlimited) {
    if (max_bytes != unlimited) random_.shuffle(boards);
    std::size_t bytes = 0;
    for (const Board& board : boards) {
      if (seen_.contains(board.rows)) continue;
      TestCase test = cases_of(name, {&board, 1}, options_.rules).at(0);
      test.turns = turns;
      const std::size_t size = packed(test).size();
      if (bytes + size > max_bytes) break;
      bytes += size;
      for (const Board& turned : test.boards()) seen_.insert(turned.rows);
      cases_.push_back(std::move(test));
    }
    bytes_ += bytes;
  }

  // Every arrangement of up to four pieces. A board stands for all that it can be turned into.
  void add_arrangements() {
    const Source tight = tight_source(usual_stretched_pieces, {});
    std::set<Rows> covered;
    Calls boards;
    for (const Board& board : tight.boards({0, tight.size})) {
      const TestCase plain{.board = with_first_letters(board), .turns = all_turns};
      if (covered.contains(plain.board.rows)) continue;
      for (const Board& turned : plain.boards()) covered.insert(turned.rows);
      boards.push_back(board);
    }
    const std::size_t before = cases_.size();
    add("small", boards, all_turns);
    sort_by_size(std::span(cases_).subspan(before));
  }

  void add_chosen() {
    for (const TestCase& test : chosen_cases(default_case_count, options_)) {
      const bool is_small = test.board.size().area() <= max_small_cells;
      const std::size_t max_bytes = 600;  // Random walls on a large board cannot be packed.
      add(test.name, {test.board}, is_small ? all_turns : both_ways, max_bytes);
    }
  }

  void add_aimed() {
    constexpr int few_walls = 12;
    // Its order spells a word that a solution may use to mean "impossible".
    const auto is_a_word = [](const Board& board) {
      const std::string_view row = board.rows[0];
      return row.size() > 4 || is_among(row.substr(row.size() / 2), "NO OK NG NA IM");
    };
    const auto is_a_short_line = [](const Board& board) {
      return board.size().rows == 1 && count_cells(board, wall_cell) <= few_walls &&
             count_pairs(board) <= 2;
    };
    const auto has_only_walls = [](const Board& board) { return count_pairs(board) == 1; };
    add("distance", tiles_at_every_distance(), both_ways);
    add("key", look_alike_cells(), both_ways);
    add("obstacle", obstacles_at_every_place(), both_ways);
    add("word", those_of(spelling_boards(""), is_a_word), 1);
    add("crowded", those_of(crowded_routes(), is_a_short_line), both_ways);
    add("crowded", those_of(crowded_routes(), has_only_walls), both_ways);
    add("crowded", crowded_routes(), both_ways, 5000);
    for (int cols = 2; cols <= judge_side; ++cols) {
      add("width", tiles_at_both_ends({3, cols}), both_ways);
      add("width", {tiles_at_both_ends({letter_count, cols})[1]}, 1);
    }
    Calls forced(100);
    for (Board& board : forced) board = forced_order(random_);
    add("forced", forced, 4, 4000);
  }

  void add_full_size() {
    add("limit",
        those_of(boards_at_every_limit(),
                 [](const Board& board) { return packed({.board = board}).size() < 400; }),
        both_ways, 6000);
    const LimitBoards limits(options_.seed, options_.rules, outcome_by_oracle);
    add("limit", recipe_source(limits).boards({0, 12}), 4);
    add("limit", {most_searches(random_)}, 1);
  }

  // Small boards, spread out.
  Calls stretched_boards() {
    const Source source = stream_source({"near-miss@1", options_.seed, {.rows = 3, .cols = 3}});
    Calls boards = source.boards({0, 500});
    for (Board& board : boards) {
      const Size size{random_.one_in(4) ? judge_side : random_.between(3, 20), judge_side};
      board = stretched(board, size, random_);
    }
    return boards;
  }

  const TestSetOptions& options_;
  Random random_;
  TestCases cases_;
  std::set<Rows> seen_;
  std::size_t bytes_ = 0;
};

}  // namespace

TestCases test_file_cases(const TestCases& required, const TestSetOptions& options) {
  return TestFileBuilder(options).make(required);
}

}  // namespace shisen
