// Solutions that are commands, and what is left of a run after Ctrl-C.

#include <csignal>

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

class Processes : public ProgramTest {
 protected:
  bool is_running(const fs::path& file_with_id) const {
    return kill(std::stoi(read(file_with_id)), 0) == 0;
  }
};

TEST_F(Processes, ACommandThatDiesOnItsSecondCallLeaksState) {
  const Json failure =
      shisen({"check", R"(cmd:"$shisen" solve >answers; [ $(wc -l <answers) = 1 ] && cat answers)",
              "--jobs=1", "--json"})
          .failure();
  EXPECT_EQ(failure["kind"], "state-leak");
  EXPECT_EQ(failure["first_seen"], Json::array({"NRYN", "ARYA"}));
  EXPECT_EQ(failure["calls"].size(), 2U);
}

TEST_F(Processes, ACrashHasNoAnswer) {
  const Json failure = shisen({"fuzz", "cmd:kill -SEGV $$", "--count=1", "--json"}).failure();
  EXPECT_EQ(failure["kind"], "crash");
  EXPECT_EQ(failure["actual"], nullptr);
}

TEST_F(Processes, ACommandThatSaysNothingOrTooMuchFails) {
  EXPECT_EQ(shisen({"check", "cmd:true", "--json"}).failure()["kind"], "exit");
  EXPECT_EQ(shisen({"check", "cmd:\"$shisen\" solve; echo more", "--json"}).failure()["kind"],
            "bad-return");
}

TEST_F(Processes, NoProcessOutlivesCtrlC) {
  write("a.py", "import os, time\n" + python_with(fmt::format(R"(if m == 3:
        name = "child" if os.fork() == 0 else "worker"
        name == "child" and os.setsid()
        open(name, "w").write(str(os.getpid()))
        os.rename(name, "{}" + name)
        time.sleep(999))",
                                                              path("").string())));
  const auto both_run = [&] { return fs::exists(path("child")) && fs::exists(path("worker")); };
  const Result result = shisen_until(
      {"check", "a.py", "--fix-time=0", "--call-timeout", "200", "--json"}, both_run, SIGINT);
  EXPECT_EQ(result.code, 130) << result;
  EXPECT_EQ(result.json()["verdict"], "incomplete");
  EXPECT_FALSE(is_running("worker"));
  EXPECT_FALSE(is_running("child"));
}

}  // namespace
}  // namespace shisen
