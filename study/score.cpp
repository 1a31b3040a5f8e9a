#include "study/score.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "board/notation/writer.hpp"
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
    const BoardOptions full{
        .rows = judge_side, .cols = judge_side, .pairs = letter_count, .wall_share = 0};
    return open_stream({.family = family, .options = full}).at(0);
  }
  const CheckResult result = run_check(function_submission("", fault.make), {});
  throw_if_interrupted();
  return result.findings.failures.at(0).calls.back();
}

// For each fault of the catalogue; `endless` if it was not caught.
std::vector<std::uint64_t> boards_to_catch(const StreamSpec& spec, std::uint64_t max_boards) {
  const BoardStream stream = open_stream(spec);
  std::vector<AnswerFunction> solutions;
  for (const Fault& fault : faults()) solutions.push_back(fault.make());
  std::vector<std::uint64_t> needed(solutions.size(), endless);
  Oracle oracle;
  for (std::uint64_t index = 0; index < max_boards && std::ranges::count(needed, endless) > 0;
       ++index) {
    throw_if_interrupted();
    const Board board = stream.at(index);
    const std::string answer = to_string(oracle.judge(board.rows).answer);
    for (std::size_t i = 0; i < needed.size(); ++i) {
      if (needed[i] == endless && fails_on(solutions[i], board, answer)) needed[i] = index + 1;
    }
  }
  return needed;
}

}  // namespace

Json score_families(std::uint64_t max_boards, std::size_t seeds, int jobs) {
  std::vector<std::vector<std::uint64_t>> runs(families().size() * seeds);
  for_each_in_parallel(runs.size(), jobs, [&](std::size_t run) {
    runs[run] = boards_to_catch({families()[run / seeds].id(), run % seeds}, max_boards);
  });
  Json score;
  for (std::size_t fault = 0; fault < faults().size(); ++fault) {
    auto run = runs.begin();
    for (const Family& family : families()) {
      std::vector<std::uint64_t> needed(seeds);
      for (std::uint64_t& boards : needed) boards = (*run++)[fault];
      std::ranges::sort(needed);
      const std::string label =
          &find_family(family.name) == &family ? std::string(family.name) : family.id();
      score[faults()[fault].name][label] =
          needed[seeds / 2] == endless ? Json() : Json(needed[seeds / 2]);
    }
  }
  return score;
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

Words export_test_set(const fs::path& folder, const TestFormat* format) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw Error(folder.string() + " is not an empty folder; nothing was written");
  }
  std::vector<TestCase> cases = small_test_set();
  fs::create_directories(folder);
  Words names;
  try {
    for (TestCase& test : cases) {
      test.name = names.emplace_back(fmt::format("{:02}-{}", names.size() + 1, test.name));
      if (format != nullptr) continue;
      create_file(folder / (names.back() + ".in"), as_plain(test.board));
      create_file(folder / (names.back() + ".out"), test.answer + "\n");
    }
    if (format != nullptr) replace_file(folder / format->file_name, format->write(cases));
  } catch (...) {
    // All or nothing: half a test set would pass for a whole one.
    for (const std::string& name : names) {
      for (const char* extension : {".in", ".out"}) fs::remove(folder / (name + extension));
    }
    throw;
  }
  return names;
}

}  // namespace shisen
