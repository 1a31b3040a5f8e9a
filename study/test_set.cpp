// `export`: a small test set that catches the faults of the catalogue.

#include <algorithm>

#include "base/interrupt.hpp"
#include "board/notation/writer.hpp"
#include "crosscheck/check/check.hpp"
#include "generators/stages/extremes.hpp"
#include "study/score.hpp"

namespace shisen {
namespace {

// The catalogue's slow faults give up long before a real clock would, so theirs are at full size.
Board board_that_catches(const Fault& fault) {
  if (fault.kind == FailureKind::timeout) {
    const char* family = fault.name == "backtracks" ? "deadlock@1" : "uniform@1";
    const BoardOptions full{
        .rows = judge_side, .cols = judge_side, .pairs = letter_count, .wall_share = 0};
    return open_stream({.family = family, .options = full}).at(0);
  }
  const CheckResult result = run_check(
      function_submission("", fault.make),
      {.settings = {.setup = {.sample_seed = default_check_seed}, .explains_failures = false}});
  throw_if_interrupted();
  return result.findings.failures.at(0).calls.back();
}

}  // namespace

std::vector<TestCase> small_test_set() {
  std::vector<TestCase> cases;
  const auto add = [&](std::string name, const Board& board) {
    cases.push_back({std::move(name), board, to_string(Oracle().decide(board.rows).answer)});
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

Strings export_test_set(const fs::path& folder, const TestFormat* format) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw Error(folder.string() + " is not an empty folder; nothing was written");
  }
  std::vector<TestCase> cases = small_test_set();
  fs::create_directories(folder);
  Strings names;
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
