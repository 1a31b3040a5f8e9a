// Each language's real worker tells what a call did wrong. One file for each has all the misdeeds,
// and the board chooses among them.

#include <gmock/gmock.h>

#include "tests/helpers/fake_worker.hpp"
#include "tests/helpers/program.hpp"
#include "tools/runner/load.hpp"

namespace shisen {
namespace {

struct Misdeed {
  std::string statement;
  std::optional<FailureKind> kind;
  std::string text;  ///< A part of the reply.
};

// `guard` is a statement with {} for a board's row and for the misdeed.
void expect_misdeeds(const std::string& file, std::string (*with)(std::string_view),
                     std::string_view guard, const std::vector<Misdeed>& misdeeds,
                     BuildOptions options = {}) {
  const auto row_for = [](std::size_t number) {
    return std::string(2, letter_at(int(number) + 1));
  };
  std::string statements;
  for (std::size_t i = 0; i < misdeeds.size(); ++i) {
    statements += fmt::format(fmt::runtime(guard), row_for(i), misdeeds[i].statement);
  }
  const ScratchFolder folder;
  options.limits.memory_mib = 64;
  const Submission submission =
      load_submission(SolutionName::parse(folder.add(file, with(statements))), options, {}, {});

  for (std::size_t i = 0; i < misdeeds.size(); ++i) {
    const auto& [statement, kind, text] = misdeeds[i];
    const double seconds = kind == FailureKind::timeout ? 0.3 : HUGE_VAL;
    const std::vector<Reply> replies =
        replies_to(submission, "AA " + row_for(i), {.max_seconds = seconds});
    ASSERT_EQ(replies.size(), 2U) << statement;
    EXPECT_EQ(replies[0].text, "A");
    EXPECT_EQ(replies[1].error, kind) << statement << ": " << replies[1].text;
    EXPECT_THAT(replies[1].text, HasSubstr(text));
  }
}

constexpr std::string_view cpp_guard = R"(if (board[0] == "{}") {{ {} }})";

TEST(Misdeeds, OfCpp) {
  expect_misdeeds("a.cpp", cpp_with, cpp_guard,
                  {{"*(volatile int*)8 = 1;", FailureKind::crash, "signal 11"},
                   {"board.at(9) = \"\";", FailureKind::crash, "uncaught exception"},
                   {"exit(0);", FailureKind::exit},
                   {"for (volatile int i = 0;; i = 0);", FailureKind::timeout},
                   {"for (;;) puts(\"flood\");", FailureKind::output_limit},
                   {"for (;;) board.emplace_back(1 << 20, 'x');", FailureKind::memory},
                   {"return std::to_string(getchar());", std::nullopt, "-1"}});
}

TEST(Misdeeds, OfCppWithSanitizers) {
  expect_misdeeds("a.cpp", cpp_with, cpp_guard,
                  {{"volatile int big = 2147483647; big = big + m;", FailureKind::crash,
                    "signed integer overflow"}},
                  {.cxxflags = {"-O0"}, .sanitize = true});
}

TEST(Misdeeds, OfJava) {
  expect_misdeeds(
      "A.java", java_with, R"(if (board[0].equals("{}")) {{ {} }})",
      {{"board[9] = null;", FailureKind::crash, "ArrayIndexOutOfBounds"},
       {"return null;", FailureKind::bad_return},
       {"List<long[]> all = new ArrayList<>(); while (m > 0) all.add(new long[1 << 20]);",
        FailureKind::memory}});
}

TEST(Misdeeds, OfPython) {
  expect_misdeeds("a.py", python_with, "if board[0] == '{}': {}\n    ",
                  {{"input()", FailureKind::crash, "EOFError"},
                   {"__import__('sys').exit()", FailureKind::exit},
                   {"return list('RYAN')", FailureKind::bad_return},
                   {"__import__('time').sleep(999)", FailureKind::timeout}});
}

TEST(Prints, ThoseOfCoutOutliveACrashEvenWithoutStdio) {
  const ScratchFolder folder;
  const fs::path file =
      folder.add("a.cpp",
                 "#include <iostream>\n#include <vector>\nusing namespace std;\n"
                 "string solution(int, int, vector<string>) {\n"
                 "  ios::sync_with_stdio(false); cout << \"last words\"; abort(); }\n"
                 "#define cout if (false) cout\n");
  const Submission unbuffered =
      load_submission(SolutionName::parse(file), {.cxxflags = {"-O0"}}, {}, {})
          .with_environment({"SHISEN_UNBUFFERED=1"});
  EXPECT_EQ(replies_to(unbuffered, "AA").at(0).printed, "last words");
}

TEST(Mailbox, RepliesStayInOrderWhenItFillsUp) {
  const Submission correct =
      load_submission(SolutionName::parse(tests_path("solutions/correct.cpp")), {}, {}, {});
  const std::vector<Board> boards = random_boards({.options = {2, 4}}, 1000);
  std::vector<Answer> answers;
  answers.reserve(boards.size());
  for (const Board& board : boards) answers.push_back(right_answer(board));
  const auto session = correct.start({});
  std::size_t right = 0;
  for (int batch = 0; batch < 120; ++batch) {
    session->answer(boards, [&](const Reply& reply) {
      return reply.text == answers[right % answers.size()].text() && ++right > 0;
    });
    ASSERT_EQ(right, boards.size() * (batch + 1));
  }
}

}  // namespace
}  // namespace shisen
