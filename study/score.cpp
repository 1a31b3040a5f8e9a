#include "study/score.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "crosscheck/check/check.hpp"
#include "crosscheck/check/stage_boards.hpp"

namespace shisen {
namespace {

bool fails_on(const AnswerFunction& solve, const Board& board, std::string_view answer) {
  try {
    return solve(board.rows) != answer;
  } catch (const std::exception&) {
    return true;
  }
}

// The catalogue's slow faults give up long before a real clock would, so theirs are at full size.
Board board_that_catches(const Fault& fault) {
  if (fault.kind == FailureKind::timeout) {
    const char* family = fault.name == "backtracks" ? "deadlock@1" : "uniform@1";
    return open_stream({family, 0, {judge_side, judge_side, letter_count, 0}}).at(0).board;
  }
  const CheckResult result = run_check(function_submission("", fault.make), {});
  throw_if_interrupted();
  if (!result.failure) throw std::logic_error("nothing catches " + std::string(fault.name));
  return result.failure->calls.back();
}

}  // namespace

std::vector<BoardsToCatch> boards_to_catch(const StreamSpec& spec, std::uint64_t max_boards) {
  const BoardStream stream = open_stream(spec);
  std::vector<AnswerFunction> solutions;
  for (const Fault& fault : faults()) solutions.push_back(fault.make());
  std::vector<BoardsToCatch> needed(solutions.size());
  Oracle oracle;
  for (std::uint64_t index = 0;
       index < max_boards && std::ranges::count(needed, BoardsToCatch()) > 0; ++index) {
    throw_if_interrupted();
    const Board board = stream.at(index).board;
    const std::string answer = to_string(oracle.judge(board.rows).answer);
    for (std::size_t i = 0; i < needed.size(); ++i) {
      if (!needed[i] && fails_on(solutions[i], board, answer)) needed[i] = index + 1;
    }
  }
  return needed;
}

std::vector<TestCase> small_test_set() {
  std::vector<TestCase> cases;
  const auto add = [&](std::string name, const Board& board) {
    cases.push_back({std::move(name), board, to_string(Oracle().judge(board.rows).answer)});
  };
  for (const Board& board : example_boards()) add("example", board);
  for (const Fault& fault : faults()) {
    const auto catches = [&](const TestCase& test) {
      return fails_on(fault.make(), test.board, test.answer);
    };
    const bool covered = fault.kind != FailureKind::timeout && std::ranges::any_of(cases, catches);
    if (fault.kind != FailureKind::state_leak && !covered) {
      add(std::string(fault.name), board_that_catches(fault));
    }
  }
  return cases;
}

}  // namespace shisen
