#include "shisen/shisen.hpp"

#include "board/notation/writer.hpp"
#include "board/validate.hpp"
#include "crosscheck/fuzz.hpp"
#include "harness/built_in.hpp"
#include "solver/bitmask/bitmask.hpp"

namespace shisen {
namespace {

StreamSpec spec_of(const RandomBoards& boards) {
  return {boards.family,
          boards.seed,
          {.rows = boards.rows,
           .cols = boards.cols,
           .pairs = boards.pairs,
           .wall_share = boards.wall_share}};
}

Counterexample counterexample_of(const Failure& failure) {
  const Board& board = failure.calls.back();
  return {board.rows, std::string(failure.expected.text()), failure.actual,
          fmt::format("on {} expected {}, got {}: {}", as_slashes(board), failure.expected.text(),
                      failure.actual ? in_quotes(*failure.actual) : "no answer",
                      printable(failure.message))};
}

}  // namespace

std::string solve(const std::vector<std::string>& rows) {
  static SolveFunction* const fastest = bitmask::backends()[0].solve;
  return to_string(fastest(rows, judge_rules).answer);
}

std::string solve_with_oracle(const std::vector<std::string>& rows) {
  validate(rows);
  thread_local Oracle oracle;
  return to_string(oracle.judge(rows).answer);
}

std::vector<std::string> generate(const RandomBoards& boards, std::uint64_t index) {
  return open_stream(spec_of(boards)).at(index).rows;
}

std::optional<Counterexample> find_counterexample(const Solution& solution,
                                                  const RandomBoards& boards, std::uint64_t count) {
  if (count == 0) throw std::invalid_argument("a cross-check needs at least one board");
  const auto call = [&](const Rows& rows) {
    return solution(size_of(rows).rows, size_of(rows).cols, rows);
  };
  const Submission submission = function_submission("solution", [&] { return call; });
  const FuzzOptions options{.settings = {.judge = {.sample_seed = boards.seed}},
                            .stream = spec_of(boards),
                            .count = count};
  const Findings findings = run_fuzz({&submission, 1}, options).findings;
  if (findings.verdict().is_pass()) return std::nullopt;
  return counterexample_of(findings.failures.at(0));
}

}  // namespace shisen
