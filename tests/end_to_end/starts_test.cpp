// A program that is slow to start is not started more often than a run needs.

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

class Starts : public ProgramTest {
 protected:
  // Of a command that is right, in a run that passes.
  int count_in(Strings words) const {
    words.emplace_back(R"(cmd:echo >>starts; "$shisen" solve)");
    write("starts", "");
    const Result result = shisen(words);
    EXPECT_EQ(result.code, 0) << result;
    return static_cast<int>(read("starts").size());
  }
};

TEST_F(Starts, ACommandGetsManyLargeBoardsAtOnce) {
  EXPECT_EQ(count_in({"fuzz", "--rows=100", "--cols=100", "--count=4096", "--seed=1"}), 32);
}

TEST_F(Starts, BlocksAreLongerUnlessTheyAreStored) {
  const auto count_with = [&](const std::string& option) {
    return count_in({"fuzz", "--rows=2", "--cols=2", "--count=16000", "--seed=1", option});
  };
  EXPECT_EQ(count_with("--jobs=1"), 32);
  EXPECT_EQ(count_with("--jobs=3"), 32);
  EXPECT_EQ(count_with("--checkpoint=saved"), 125);
  EXPECT_EQ(count_with("--shard=0/5"), 25);
}

TEST_F(Starts, ThePrintsOfAWholeBatchAreNotTakenForThoseOfOneCall) {
  write("boards", "AA\n\nBB\n\nCC\n");
  const auto code_if_each_call_prints = [&](const std::string& bytes) {
    write("held.sh", R"(answers=$("$shisen" solve); for each in $answers; do head -c )" + bytes +
                         R"( /dev/zero >&2; done; echo "$answers")");
    return shisen({"fuzz", "cmd:sh held.sh", "--boards=boards", "--output-limit=1"}).code;
  };
  EXPECT_EQ(code_if_each_call_prints("600K"), 0);
  EXPECT_EQ(code_if_each_call_prints("1200K"), 1);
}

TEST_F(Starts, ACommandThatAnswersAtOnceMayNotFloodInALaterCall) {
  write("boards", "AA\n\nBB\n\nCC\n");
  write("prompt.sh", R"(while read -r size && read -r row; do
    [ -z "$called" ] || head -c 1500K /dev/zero >&2; called=1; echo "${row#?}"; done)");
  const Result result =
      shisen({"fuzz", "cmd:sh prompt.sh", "--boards=boards", "--output-limit=1", "--json"});
  EXPECT_EQ(result.failure()["symptom"], "output-limit") << result;
}

TEST_F(Starts, TheTimeOfAWholeBatchIsNotTakenForOneSlowCall) {
  write("held.sh", R"(answers=$("$shisen" solve); count=$(echo "$answers" | wc -l)
    if [ $count -gt 1 ] && mkdir once 2>/dev/null; then sleep 1.2; fi
    echo "$answers")");
  const Result result = shisen({"check", "cmd:sh held.sh", "--plan=quick", "--json"});
  EXPECT_EQ(result.code, 0) << result;
  EXPECT_EQ(result.json()["warnings"], Json::array());
}

}  // namespace
}  // namespace shisen
