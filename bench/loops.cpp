#include "bench/loops.hpp"

#include "bench/floor.hpp"
#include "crosscheck/built_in.hpp"
#include "crosscheck/cross_check.hpp"

namespace shisen {
namespace {

[[noreturn]] void report_wrong(const std::string& solver, const BoardSet& set, std::size_t index,
                               const Answer& given) {
  const Subject subject = solver_subject(solver, set.rules);
  const Mismatch mismatch{.subject = &subject,
                          .calls = {.count = index + 1},
                          .board = set.boards[index],
                          .expected = set.answers[index],
                          .reply = {.text = std::string(given.text()), .outcome = given.outcome}};
  throw WrongAnswer(refereed_failure(mismatch, list_source(set.boards, "set"), {set.rules}));
}

}  // namespace

void solve_set(benchmark::State& state, const std::string& solver, const BoardSet& set) {
  const auto solve = find_solve_function(solver, set.rules);
  std::uint64_t path_checks = 0;
  while (state.KeepRunningBatch(std::ssize(set.boards))) {
    for (std::size_t i = 0; i < set.boards.size(); ++i) {
      const Solved solved = solve(set.boards[i].rows);
      if (solved.answer != set.answers[i]) report_wrong(solver, set, i, solved.answer);
      path_checks += solved.path_checks;
    }
  }
  count_boards(state, set.mean_cells());
  state.counters["path_checks"] = {double(path_checks), benchmark::Counter::kAvgIterations};
}

void read_set(benchmark::State& state, const BoardSet& set) {
  const BoardSet flat = flattened(set);
  while (state.KeepRunningBatch(std::ssize(flat.boards))) {
    for (const Board& board : flat.boards) benchmark::DoNotOptimize(read_cells(board.rows));
  }
  count_boards(state, set.mean_cells());
}

}  // namespace shisen
