// Chooses few boards that catch many mistakes, by greedy set cover: each step takes the random
// board that does most for the mistakes that have been caught least often.

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "generators/stages/aimed.hpp"
#include "generators/stages/extremes.hpp"
#include "generators/stages/shapes.hpp"
#include "generators/tight_boards.hpp"
#include "tools/export/mistakes.hpp"
#include "tools/export/test_set.hpp"

namespace shisen {
namespace {

constexpr Size full_size{judge_side, judge_side};

// The smallest boards, and those with one row or one column, where loops run once or never.
Calls tiny_boards() {
  Calls boards;
  for (const char* text : {"AA", "Z/Z", "A*A", "Z/*/Z", "BA.AB", "A/B/./B/A", "ABAB", "YY*ZAZA"}) {
    boards.push_back(Board::from_slashes(text));
  }
  return boards;
}

// Each limit of size, letters and time.
Calls largest_boards(const TestSetOptions& options) {
  const LimitBoards limits(options.seed, options.rules, outcome_by_oracle);
  const Calls families = recipe_source(limits).boards({.first = 0, .count = 21});
  // The two longest routes, and then one board of each family.
  Calls boards{families[0], families[7]};
  boards.insert(boards.end(), families.begin() + 12, families.end());
  if (!greedy_is_exact(options.rules)) return boards;
  const Calls widest = widest_boards();
  const Calls at_limits = boards_at_every_limit();
  append(boards,
         {widest[0], widest[1], regular_walls(full_size)[0], at_limits[2], at_limits.back()});
  // Many pairs are free at once, so a search that takes moves back never ends.
  boards.push_back(Board::from_slashes("ABCDEFGHIJKLMNOPQRSTUVWXYZ/ABCDEFGHIJKLMNOPQRSTUVWXZY"));
  return boards;
}

Calls random_pool(std::size_t count, const TestSetOptions& options) {
  constexpr std::array<Size, 8> sizes{
      {{3, 4}, {4, 4}, {3, 7}, {7, 3}, {5, 5}, {5, 8}, {8, 5}, {7, 7}}};
  const std::uint64_t each = std::max<std::size_t>(count / 4, 40);
  Calls boards;
  for (const Size size : sizes) {
    for (const char* family : {"solvable@1", "near-miss@1", "mix@1"}) {
      const BoardOptions of_that_size{.rows = size.rows, .cols = size.cols};
      const Source source =
          stream_source({family, options.seed + boards.size(), of_that_size, options.rules});
      append(boards, source.boards({0, each}));
    }
  }
  return boards;
}

// For the mistakes that the random boards miss. It is the same under every seed.
Calls rare_pool() {
  const Source spread =
      tight_source(usual_stretched_pieces, {}, Stretch{{12, 12}, default_check_seed});
  Calls boards = spread.boards({0, spread.size});
  append(boards, tiles_at_every_distance());
  append(boards, obstacles_at_every_place());
  append(boards, boards_at_every_limit());
  Random random(default_check_seed, 0);
  for (int i = 0; i < 100; ++i) boards.push_back(forced_order(random));
  return boards;
}

class Chooser {
 public:
  explicit Chooser(const TestSetOptions& options)
      : options_(options), mistakes_(known_mistakes(options.rules)) {
    // A board is rated by the answer to one call, which shows neither of these.
    std::erase_if(mistakes_, [](const Fault& each) {
      return each.kind == FailureKind::timeout || each.kind == FailureKind::state_leak;
    });
    times_caught_.resize(mistakes_.size());
  }

  TestCases choose(std::size_t count) && {
    pool_ = rated("random", random_pool(count, options_));
    // Each mistake is caught once before any other board is taken.
    while (!pool_.empty() && gain_of(*best()) >= first_catch_gain) take_best();
    for (const Rated& each : rated("tiny", tiny_boards())) take(each);
    for (const Rated& each : rated("limit", largest_boards(options_))) take(each);
    catch_the_rest();
    while (!pool_.empty() && chosen_.size() < count) take_best();
    return std::move(chosen_);
  }

 private:
  struct Rated {
    TestCase test;
    std::vector<std::size_t> catches;  ///< Indices into `mistakes_`.
  };

  // The gain from catching a mistake halves each time that it is caught, and the first time
  // outweighs all the others. Gains are whole numbers, so that every machine chooses alike.
  static constexpr std::uint64_t first_catch_gain = std::uint64_t{1} << 40;

  std::uint64_t gain_of(const Rated& candidate) const {
    std::uint64_t gain = 0;
    for (const std::size_t mistake : candidate.catches) {
      const int times = times_caught_[mistake];
      gain += times == 0 ? first_catch_gain : std::uint64_t{1} << std::max(30 - times, 0);
    }
    return gain;
  }

  std::vector<Rated> rated(std::string_view name, const Calls& boards) const {
    std::vector<Rated> all;
    for (TestCase& test : cases_of(name, boards, options_.rules)) all.push_back({std::move(test)});
    for_each_in_parallel(all.size(), options_.jobs, [&](std::size_t at) {
      throw_if_interrupted();
      auto& [test, catches] = all[at];
      for (std::size_t i = 0; i < mistakes_.size(); ++i) {
        if (fails_on(mistakes_[i].make(), test.board, test.answer)) catches.push_back(i);
      }
    });
    return all;
  }

  std::vector<Rated>::iterator best() {
    return std::ranges::max_element(pool_, {}, [&](const Rated& each) { return gain_of(each); });
  }

  void take(const Rated& candidate) {
    if (std::ranges::count(chosen_, candidate.test.board, &TestCase::board) > 0) return;
    chosen_.push_back(candidate.test);
    for (const std::size_t mistake : candidate.catches) ++times_caught_[mistake];
  }

  void take_best() {
    const auto candidate = best();
    take(*candidate);
    pool_.erase(candidate);
  }

  void catch_the_rest() {
    if (!is_the_judges_game(options_.rules)) return;
    const TestCases rare = cases_of("aimed", rare_pool(), options_.rules);
    for (std::size_t i = 0; i < mistakes_.size(); ++i) {
      if (times_caught_[i] > 0) continue;
      const AnswerFunction solve = mistakes_[i].make();
      const auto found = std::ranges::find_if(
          rare, [&](const TestCase& test) { return fails_on(solve, test.board, test.answer); });
      if (found != rare.end()) take(rated("aimed", {found->board}).at(0));
    }
  }

  const TestSetOptions& options_;
  std::vector<Fault> mistakes_;
  std::vector<int> times_caught_;
  std::vector<Rated> pool_;
  TestCases chosen_;
};

}  // namespace

TestCases chosen_cases(std::size_t count, const TestSetOptions& options) {
  return Chooser(options).choose(count);
}

}  // namespace shisen
