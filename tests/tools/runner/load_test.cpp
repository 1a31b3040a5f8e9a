// Names of solutions, and what a loaded one says that it can do.

#include "tools/runner/load.hpp"

#include <gmock/gmock.h>

#include "tests/helpers/fake_worker.hpp"
#include "tests/helpers/program.hpp"
#include "tools/runner/fingerprint.hpp"

namespace shisen {
namespace {

Submission loaded(const std::string& name) {
  return load_submission(SolutionName::parse(name), {}, {}, {});
}

TEST(SolutionNames, EachFormIsToldApart) {
  EXPECT_TRUE(SolutionName::parse("bitmask").is_built_in());
  EXPECT_EQ(SolutionName::parse("src/A.JAVA").path, "src/A.JAVA");
  for (const char* name : {"src/A.JAVA", "git:main", "cmd:"}) EXPECT_TRUE(names_a_program(name));

  const SolutionName command = SolutionName::parse("cmd:python3 git:a.py");
  EXPECT_TRUE(command.is_command() && !command.is_revision());
  EXPECT_EQ(command.command, "python3 git:a.py");
  EXPECT_EQ(command.path, "");

  const SolutionName past = SolutionName::in_revision("HEAD~2", "a:b.cpp");
  EXPECT_EQ(past.text, "git:HEAD~2:a:b.cpp");
  EXPECT_TRUE(past.is_revision() && !past.is_command());
  EXPECT_EQ(past.revision, "HEAD~2");
  EXPECT_EQ(past.path, "a:b.cpp");
}

TEST(Loading, ABadNameSaysWhatIsWrongWithIt) {
  for (const auto& [name, cause] : {std::pair("bitmsk", "did you mean bitmask?"),
                                    {"cmd: ", "the command is empty"},
                                    {"git:main", "expected git:REV:PATH"},
                                    {"absent.py", "absent.py: there is no such file"}}) {
    EXPECT_THAT([text = name] { loaded(text); }, testing::ThrowsMessage<Error>(HasSubstr(cause)));
  }
}

TEST(Loading, ASubmissionSaysWhatItCanDo) {
  const Submission solver = loaded("bitmask");
  EXPECT_TRUE(solver.is_native() && !solver.has_own_process && !solver.has_source());
  EXPECT_EQ(solver.quote()(board_of("AA")), R"(solution(1, 2, {"AA"});)");

  const Submission command = loaded("cmd:cat");
  EXPECT_TRUE(command.is_command() && !command.is_native() && !command.has_source());
  EXPECT_EQ(command.quote()(board_of("AA")), as_plain(board_of("AA")));

  const Submission python = loaded(tests_path("solutions/correct.py"));
  EXPECT_TRUE(python.has_source() && !python.is_native() && !python.has_jit());
  EXPECT_EQ(python.call_seconds, 10);
}

TEST(Loading, OnlyAFileWithoutTheFunctionIsNoSolution) {
  const ScratchFolder folder;
  EXPECT_THROW(loaded(folder.add("none.py", "")), NoSolution);
  const fs::path broken =
      folder.add("broken.py", "raise Exception('there is no function solution')");
  try {
    loaded(broken);
    FAIL();
  } catch (const SetupError& error) {
    EXPECT_EQ(error.topic(), Topic::none);
  }
}

TEST(Sources, AreUtf8WhetherSavedAsThatOrAsCp949) {
  const ScratchFolder folder;
  EXPECT_EQ(read_source(folder.add("plain", "// 사천성 똠\n")), "// 사천성 똠\n");
  EXPECT_EQ(read_source(folder.add("marked", "\xEF\xBB\xBF// 사천성")), "// 사천성");
  EXPECT_EQ(read_source(folder.add("cp949", "// \xBB\xE7\xC3\xB5\xBC\xBA \x8C\x63\n")),
            "// 사천성 똠\n");
  EXPECT_EQ(read_source(folder.add("neither", "// \xFF\nint a; // \xBB\nint b;")),
            "// \nint a; // \nint b;");
}

TEST(Sources, PythonThatNamesItsEncodingIsReadInThat) {
  const ScratchFolder folder;
  const auto file =
      folder.add("a.py", "# coding: latin-1\ndef solution(m, n, board): return '\xE9t\xE9'");
  EXPECT_EQ(replies_to(loaded(file), "AA").at(0).text, "été");
}

TEST(Fingerprints, FollowTheTextOfTheFilesAndNotTheirFolder) {
  const ScratchFolder here;
  const ScratchFolder there;
  const auto fingerprint_in = [](const ScratchFolder& folder, std::string_view helper) {
    replace_file(folder.path() / "helper.py", helper);
    replace_file(folder.path() / "a.py", "import helper\n" + correct_source("correct.py"));
    return loaded(folder.path() / "a.py").fingerprint;
  };
  const Fingerprint first = fingerprint_in(here, "x = 1");
  EXPECT_EQ(fingerprint_in(there, "x = 1"), first);
  EXPECT_NE(fingerprint_in(there, "x = 2"), first);
}

TEST(Fingerprints, ACommandsScriptsCountAndItsLogsDoNot) {
  const ScratchFolder folder;
  const fs::path script = folder.add("a.js", "");
  const fs::path log = folder.add("run.log", "");
  EXPECT_THAT(files_named_in(fmt::format("/bin/sh '{}'|tee {}", script.string(), log.string())),
              testing::ElementsAre(script));
}

}  // namespace
}  // namespace shisen
