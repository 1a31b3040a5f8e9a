#include "shisen/shisen.hpp"

#include "bench/board_set.hpp"
#include "board/validate.hpp"
#include "bruteforce/orders.hpp"
#include "bruteforce/playback.hpp"
#include "crosscheck/built_in.hpp"
#include "crosscheck/cross_check.hpp"
#include "crosscheck/plan.hpp"
#include "crosscheck/referee.hpp"
#include "solver/bitmask/bitmask.hpp"

namespace shisen {
namespace {

Rules rules_of(const RuleSet& given) {
  const auto [bends, ring, copies, kinds, gravity] = given;
  if (bends < 0 || bends > 2) throw Error("bends must be 0, 1 or 2");
  if (copies != 2 && copies != 4) throw Error("copies must be 2 or 4");
  if (kinds < 1 || kinds > max_kinds) throw Error("kinds must be from 1 to 52");
  return {bends, ring, copies, kinds, gravity};
}

Rules rules_for_board(const RuleSet& given, const Rows& rows) {
  const Rules rules = rules_of(given);
  validate(rows, rules);
  return rules;
}

bool is_cleared_board(const Rows& rows) {
  const Size size = size_of(rows);
  return size.area() > 0 && std::ranges::all_of(rows, [&](const std::string& row) {
           return std::ssize(row) == size.cols && row.find_first_not_of(".*") == npos;
         });
}

// A game may have ended, so this also takes a board without tiles.
Rules rules_for_position(const RuleSet& given, const Rows& rows) {
  return is_cleared_board(rows) ? rules_of(given) : rules_for_board(given, rows);
}

StreamSpec spec_of(const RandomBoards& boards, const RuleSet& rules) {
  return {boards.family,
          boards.seed,
          {.rows = boards.rows,
           .cols = boards.cols,
           .pairs = boards.pairs,
           .wall_share = boards.wall_share},
          rules_of(rules)};
}

std::optional<Counterexample> first_counterexample(const Solution& solution,
                                                   std::span<const PlanPart> parts,
                                                   const OracleSetup& setup) {
  const auto call = [&](const Rows& rows) {
    return solution(size_of(rows).rows, size_of(rows).cols, rows);
  };
  const Subject subject = function_subject("solution", [&] { return call; });
  CrossCheckResult all{.complete = true};
  for (const auto& [source, schedule] : parts) {
    const CrossCheckResult part = cross_check({&source, {&subject}, setup}, schedule);
    if (!part.failures.empty()) {
      const ShrunkFailure& failure = part.failures[0];
      return Counterexample{failure.calls.back().rows, std::string(failure.expected.text()),
                            failure.actual, describe(failure)};
    }
    all.tally += part.tally;
    all.complete = part.complete;
    if (!all.complete) break;
  }
  if (all.verdict().is_pass()) return std::nullopt;
  throw std::runtime_error(fmt::format(
      "no board failed, but the oracle could not decide {} of them; ask for fewer pairs",
      all.tally.undecided));
}

}  // namespace

std::string solve(const std::vector<std::string>& rows) {
  static SolveFunction* const fastest = bitmask::backends()[0].solve;
  return to_string(fastest(rows, judge_rules).answer);
}

std::string solve_with_oracle(const std::vector<std::string>& rows) {
  validate(rows);
  thread_local Oracle oracle;
  return to_string(oracle.decide(rows).answer);
}

std::vector<std::string> generate(const RandomBoards& boards, std::uint64_t index) {
  return RuleSet().generate(boards, index);
}

std::vector<std::vector<std::string>> benchmark_boards(const std::string& set) {
  std::vector<Rows> boards;
  for (Board& board : make_set(find_recipe(set)).boards) boards.push_back(std::move(board.rows));
  return boards;
}

std::optional<Counterexample> find_counterexample(const Solution& solution) {
  return RuleSet().find_counterexample(solution);
}

std::optional<Counterexample> find_counterexample(const Solution& solution,
                                                  const RandomBoards& boards, std::uint64_t count) {
  return RuleSet().find_counterexample(solution, boards, count);
}

std::optional<std::string> RuleSet::solve(const std::vector<std::string>& rows) const {
  const Rules rules = rules_for_board(*this, rows);
  Answer answer = find_solve_function(default_solver_name(rules), rules)(rows).answer;
  if (!answer.is_decided()) return std::nullopt;
  return to_string(std::move(answer));
}

std::optional<bool> RuleSet::clearable(const std::vector<std::string>& rows,
                                       std::uint64_t node_budget) const {
  const Rules rules = rules_for_position(*this, rows);
  if (is_cleared_board(rows)) return true;
  const Outcome outcome = find_checked_clearing({rows}, rules, node_budget).outcome;
  if (outcome == Outcome::undecided) return std::nullopt;
  return outcome == Outcome::cleared;
}

std::optional<int> RuleSet::depth(const std::vector<std::string>& rows) const {
  return chain_depth({rows}, rules_for_position(*this, rows));
}

std::optional<std::string> RuleSet::orders(const std::vector<std::string>& rows,
                                           std::uint64_t node_budget) const {
  return count_orders({rows}, rules_for_position(*this, rows), node_budget);
}

std::vector<RuleSet::Move> RuleSet::moves(const std::vector<std::string>& rows) const {
  const Rules rules = rules_for_position(*this, rows);
  std::vector<Move> all;
  for (const auto [from, to] : open_moves(Field(rows, rules))) {
    all.push_back({from.row, from.col, to.row, to.col});
  }
  return all;
}

std::vector<std::string> RuleSet::play(const std::vector<std::string>& rows, Move move) const {
  Field field(rows, rules_for_board(*this, rows));
  const auto [from, to] = std::minmax({Cell{move[0], move[1]}, Cell{move[2], move[3]}});
  if (std::ranges::count(open_moves(field), shisen::Move{from, to}) == 0) {
    throw Error(
        fmt::format("({}, {}, {}, {}) is not an open move", move[0], move[1], move[2], move[3]));
  }
  field.play({from, to});
  return field.board().rows;
}

std::vector<std::string> RuleSet::generate(const RandomBoards& boards, std::uint64_t index) const {
  return open_stream(spec_of(boards, *this)).at(index).rows;
}

std::optional<Counterexample> RuleSet::find_counterexample(const Solution& solution) const {
  const Rules rules = rules_of(*this);
  return first_counterexample(solution, parts_of(CheckPlan::standard, rules),
                              {.rules = rules, .sample_seed = default_check_seed});
}

std::optional<Counterexample> RuleSet::find_counterexample(const Solution& solution,
                                                           const RandomBoards& boards,
                                                           std::uint64_t count) const {
  if (count == 0) throw std::invalid_argument("a cross-check needs at least one board");
  const PlanPart part{stream_source(spec_of(boards, *this)), stream_schedule({.count = count})};
  return first_counterexample(solution, {&part, 1},
                              {.rules = rules_of(*this), .sample_seed = boards.seed});
}

}  // namespace shisen
