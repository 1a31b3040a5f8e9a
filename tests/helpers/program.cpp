#include "tests/helpers/program.hpp"

#include <fcntl.h>

#include <array>
#include <csignal>
#include <thread>

#include "base/build_info.hpp"

namespace shisen {
namespace {

Strings with_program(Strings arguments) {
  arguments.insert(arguments.begin(), SHISEN_PROGRAM);
  return arguments;
}

int code_of(ExitStatus exit_status) {
  return exit_status.signal == 0 ? exit_status.status : -exit_status.signal;
}

}  // namespace

void ProgramTest::TearDown() { EXPECT_TRUE(fs::is_empty(temporary_.path())); }

Launch ProgramTest::launch(const Strings& words) const {
  return {words,
          {"TMPDIR=" + temporary_.path().string(), std::string("shisen=") + SHISEN_PROGRAM,
           "GIT_CONFIG_GLOBAL=/dev/null", "GIT_AUTHOR_NAME=test", "GIT_COMMITTER_NAME=test",
           "EMAIL=test@example.invalid"},
          folder_.path()};
}

Result ProgramTest::run(const Strings& words) const {
  const ProgramOutput done = run_program(launch(words));
  return {code_of(done.exit_status), done.output, done.errors};
}

Result ProgramTest::shisen(const Strings& arguments) const { return run(with_program(arguments)); }

Result ProgramTest::shell(const std::string& script) const { return run({"bash", "-c", script}); }

Result ProgramTest::shisen_until(const Strings& arguments, const std::function<bool()>& is_ready,
                                 int signal) const {
  const Descriptor out = open_file(path("out"), O_WRONLY | O_CREAT | O_TRUNC);
  const Descriptor err = open_file(path("err"), O_WRONLY | O_CREAT | O_TRUNC);
  const Process process(launch(with_program(arguments)),
                        std::array{-1, out.number(), err.number()});
  for (bool sent = false;; std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
    if (const auto exit_status = process.exit_status()) {
      return {code_of(*exit_status), read("out"), read("err")};
    }
    if (!sent && is_ready()) sent = kill(process.id(), signal) == 0;
  }
}

void ProgramTest::write(const fs::path& name, std::string_view text) const {
  fs::create_directories(path(name).parent_path());
  replace_file(path(name), text);
}

void ProgramTest::expect_refusal(const Strings& arguments, const std::string& cause) const {
  const Result result = shisen(arguments);
  EXPECT_EQ(result.code, 2) << cause << "\n" << result;
  EXPECT_THAT(result.err, HasSubstr(cause));
}

std::string correct_source(const std::string& name) {
  return read_file(tests_path("solutions") / name);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

// <vector> brings std::min along, and the file compiles sooner without <algorithm>.
std::string cpp_with(std::string_view statement) {
  const std::string source = replaced(correct_source("correct.cpp"), "#include <algorithm>", "");
  return replaced(source, "> board) {", fmt::format("> board) {{{}", statement));
}

std::string java_with(std::string_view statement) {
  return replaced(correct_source("Solution.java"), "String[] board) {",
                  fmt::format("String[] board) {{{}", statement));
}

// It starts sooner without `typing`.
std::string python_with(std::string_view statement) {
  const std::string source =
      replaced(correct_source("correct.py"), "from typing import Dict, List, Tuple", "");
  return replaced(
      source, "board: List[str]) -> str:", fmt::format("board: list) -> str:\n    {}", statement));
}

std::string cpp_returning(std::string_view expression) {
  return fmt::format(
      "#include <string>\n#include <vector>\n"
      "std::string solution(int m, int n, std::vector<std::string> board) {{ return {}; }}\n",
      expression);
}

std::string reusing_the_worker(std::string_view compiler) {
  return fmt::format("\"{}\" {}", tests_path("cases/reuse-worker").string(), compiler);
}

std::string odd_surroundings() {
  const std::string settings =
      "ln -sfn \"$TMPDIR\" tmp; TMPDIR=$PWD/tmp PYTHONSAFEPATH=1 PYTHONOPTIMIZE=1";
  return contains(build::flags, "-fsanitize") ? settings : settings + " stdbuf -oL";
}

}  // namespace shisen
