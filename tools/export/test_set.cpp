#include "tools/export/test_set.hpp"

#include <algorithm>
#include <map>

#include "base/interrupt.hpp"
#include "board/validate.hpp"
#include "crosscheck/referee.hpp"
#include "generators/stages/extremes.hpp"
#include "tools/export/mistakes.hpp"
#include "tools/notation/board_file.hpp"
#include "tools/notation/writer.hpp"

namespace shisen {
namespace {

bool has_board(const TestCases& cases, const Board& board) {
  return std::ranges::count(cases, board, &TestCase::board) > 0;
}

// The shrunk calls on which `check` finds that the solution fails.
Calls calls_that_fail(const Submission& wrong, const TestSetOptions& options, Progress& progress) {
  const RunSettings settings{.setup = {.rules = options.rules, .sample_seed = options.seed},
                             .jobs = options.jobs,
                             .failures_folder = "",
                             .saves_failures = false,
                             .explains_failures = false};
  const CheckResult result =
      run_check(wrong, {.settings = settings, .finds_undefined = false}, progress);
  throw_if_interrupted();
  if (result.findings.failures.empty()) {
    throw Error(
        fmt::format("{} answered all {} of a check correctly, so no test can be made for it",
                    wrong.name, counted(result.findings.tally.size(), "board")));
  }
  const Calls& calls = result.findings.failures[0].calls;
  if (calls.size() > 1 && options.format == nullptr) {
    throw Error(wrong.name +
                " fails only after other calls in the same process. Files of input and output "
                "cannot catch that, but one test file can");
  }
  return calls;
}

TestCases counted_set(const TestCases& required, const TestSetOptions& options) {
  const std::size_t count = options.count.value_or(std::max(default_case_count, required.size()));
  if (required.size() > count) {
    throw Error(fmt::format("your own boards and those for the wrong solutions need {}",
                            counted(required.size(), "case")),
                Topic::count);
  }
  TestCases cases;
  const auto add_all = [&](const TestCases& more) {
    for (const TestCase& test : more) {
      const bool is_new = !has_board(cases, test.board) && !has_board(required, test.board);
      if (is_new && cases.size() + required.size() < count) cases.push_back(test);
    }
  };
  add_all(cases_of("example", example_boards(), options.rules));
  const auto examples = std::ssize(cases);
  add_all(chosen_cases(count, options));
  sort_by_size(std::span(cases).subspan(examples));
  cases.insert(cases.begin() + examples, required.begin(), required.end());
  return cases;
}

// In a test file, the calls before a wrong solution's own may change what that does.
void require_caught(const Submission& wrong, const TestCases& cases, const Rules& rules) {
  Calls calls;
  for (const TestCase& test : cases) append(calls, test.boards());
  if (Replayer(wrong, {.rules = rules}).run(calls)) return;
  throw Error(wrong.name + " fails in a check, but passes when its calls are among the others");
}

// "example" becomes "01-example".
void number_names(TestCases& cases) {
  const std::size_t digits = std::max<std::size_t>(fmt::to_string(cases.size()).size(), 2);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    cases[i].name = fmt::format("{:0{}}-{}", i + 1, digits, cases[i].name);
  }
}

}  // namespace

TestCases cases_of(std::string_view name, std::span<const Board> boards, const Rules& rules) {
  TestCases cases;
  for (const Board& board : boards) {
    throw_if_interrupted();
    if (find_defect(board.rows, rules)) continue;
    const Answer answer = Oracle().decide(board.rows, rules).answer;
    referee_by_checker(board, rules, answer);
    if (answer.is_decided()) cases.push_back({std::string(name), board, to_string(answer)});
  }
  return cases;
}

void sort_by_size(std::span<TestCase> cases) {
  std::multimap<int, TestCase> by_size;
  for (const TestCase& test : cases) by_size.emplace(test.board.size().area(), test);
  std::ranges::transform(by_size, cases.begin(), [](const auto& each) { return each.second; });
}

TestCases read_cases(const std::string& path, const Rules& rules) {
  TestCases cases;
  BoardFile file(path, rules, require_right_answer);
  while (const auto entry = file.next()) {
    throw_if_interrupted();
    const Answer answer = Oracle().decide(entry->board.rows, rules).answer;
    // These answers will blame people. The plain oracle can finish only the small boards.
    if (entry->board.size().area() <= max_small_cells) {
      referee_failure(entry->board, rules, answer);
    } else {
      referee_by_checker(entry->board, rules, answer);
    }
    const std::string place = fmt::format("{}: line {}", file.name(), entry->position.line);
    if (!answer.is_decided()) throw Error(place + ": the oracle cannot decide this board");
    cases.push_back({"own", entry->board, to_string(answer)});
  }
  return cases;
}

TestCases make_test_set(const TestSetOptions& options, Progress& progress) {
  TestCases required = options.own;
  for (const Submission& wrong : options.against) {
    const Calls calls = calls_that_fail(wrong, options, progress);
    if (calls.size() > 1 || !has_board(required, calls[0])) {
      append(required, cases_of("against", calls, options.rules));
    }
  }
  const bool fills_a_test_file =
      options.format != nullptr && !options.count && is_the_judges_game(options.rules);
  TestCases cases =
      fills_a_test_file ? test_file_cases(required, options) : counted_set(required, options);
  if (options.format != nullptr) {
    for (const Submission& wrong : options.against) require_caught(wrong, cases, options.rules);
  }
  number_names(cases);
  return cases;
}

void require_empty_folder(const fs::path& folder) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw Error(folder.string() + " is not an empty folder; nothing was written");
  }
}

void write_test_set(const fs::path& folder, const TestCases& cases, const TestSetOptions& options) {
  require_empty_folder(folder);
  fs::create_directories(folder);
  if (const TestFormat* format = options.format) {
    return replace_file(folder / format->file_name, write_test_file(*format, cases, options.rules));
  }
  try {
    for (const TestCase& test : cases) {
      create_file(folder / (test.name + ".in"), as_plain(test.board));
      create_file(folder / (test.name + ".out"), test.answer + "\n");
    }
  } catch (...) {
    // Half a test set would pass for a whole one.
    for (const TestCase& test : cases) {
      for (const char* extension : {".in", ".out"}) fs::remove(folder / (test.name + extension));
    }
    throw;
  }
}

}  // namespace shisen
