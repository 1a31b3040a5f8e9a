// How workers and commands are talked to and held to their limits.

#include <gmock/gmock.h>

#include "tests/helpers/fake_worker.hpp"
#include "tests/helpers/program.hpp"
#include "tools/study/strategies/player.hpp"

namespace shisen {
namespace {

// The reply to the second of three boards, on which the worker does this.
Reply second_reply(const std::string& statement, const Limits& limits = {}) {
  Program worker =
      fake_worker(fmt::format("if [ $row = BB ]; then {}; else reply A $row; fi", statement));
  worker.limits = limits;
  const std::vector<Reply> replies = replies_to(submission_with(worker), "AA BB CC");
  EXPECT_EQ(replies.at(0).text, "AA");
  EXPECT_EQ(replies.size(), replies.at(1).error ? 2U : 3U);
  return replies.at(1);
}

TEST(WorkerSessions, EachFrameHasItsKindOfFailure) {
  EXPECT_EQ(second_reply("reply A B").error, std::nullopt);
  EXPECT_EQ(second_reply("reply B None").error, FailureKind::bad_return);
  EXPECT_EQ(second_reply("reply M full").error, FailureKind::memory);
  EXPECT_EQ(second_reply("reply X oops").text, "uncaught exception: oops");
  EXPECT_TRUE(second_reply("reply S ''").is_stack_overflow);
  EXPECT_THAT(second_reply("echo junk >&4").text, HasSubstr("wrote over the descriptor"));
}

TEST(WorkerSessions, AnEndIsBlamedOnTheCallAndComesWithItsPrints) {
  EXPECT_EQ(second_reply("exit 0").error, FailureKind::exit);
  const Reply killed = second_reply("echo last words; kill -SEGV $$");
  EXPECT_EQ(killed.error, FailureKind::crash);
  EXPECT_THAT(killed.text, testing::ContainsRegex("signal 11.*last words"));
}

TEST(WorkerSessions, EachLimitEndsTheCall) {
  EXPECT_EQ(second_reply("yes", {.output_mib = 1}).error, FailureKind::output_limit);
  EXPECT_EQ(second_reply("while :; do :; done", {.call_seconds = 0.2}).error, FailureKind::timeout);
  EXPECT_THAT(second_reply("sleep 999", {.call_seconds = 0.2}).text, HasSubstr("it sleeps"));
  EXPECT_EQ(second_reply("while :; do row=$row$row; done", {.memory_mib = 32}).error,
            FailureKind::memory);
}

TEST(WorkerSessions, ATraceGoesWithTheNextAnswer) {
  EXPECT_EQ(second_reply("reply T '7:2'; reply A B").trace, "7:2");
}

TEST(WorkerSessions, AFileThatDoesNotLoadIsAnErrorAndNoFinding) {
  EXPECT_THROW(failure_to_start(fake_worker(":", "reply N none")), NoSolution);
  EXPECT_THROW(failure_to_start(fake_worker(":", "reply L 'a syntax error'")), SetupError);
}

TEST(WorkerSessions, AFailureToStartIsTheMachinesOnlyIfItHasStartedBefore) {
  Program worker = fake_worker(":", "exit 3");
  EXPECT_EQ(replies_to(submission_with(worker), "AA").at(0).error, FailureKind::exit);
  worker.has_started = true;
  EXPECT_THROW(replies_to(submission_with(worker), "AA"), SetupError);
}

TEST(WorkerSessions, StateLastsWithinASessionOnly) {
  const Submission counter = submission_with(fake_worker("reply A $((calls += 1))"));
  EXPECT_EQ(replies_to(counter, "AA AA/BB AA").at(2).text, "3");
  EXPECT_EQ(replies_to(counter, "AA").at(0).text, "1");
}

// A command that runs `on_call` for each board of one row, and then answers with that row.
Submission command_with(const std::string& on_call, bool holds_output = false) {
  const std::string loop = fmt::format(
      R"(while read -r size; do [ "$size" ] || continue; read -r row; calls=$((calls + 1)); {}; echo $row; done)",
      on_call);
  const std::string script =
      holds_output ? fmt::format(R"(all=$({}) || exit; echo "$all")", loop) : loop;
  return submission_with({.launch = {{"/bin/sh", "-c", script}},
                          .limits = {.call_seconds = 0.25},
                          .runtime = Runtime::command});
}

TEST(CommandSessions, OneThatHoldsItsOutputIsBlamedOnTheRightBoard) {
  for (const auto& [statement, kind] :
       {std::pair("exit 134", FailureKind::crash), {"while :; do :; done", FailureKind::timeout}}) {
    const Submission command = command_with(fmt::format("if [ $row = CC ]; then {}; fi", statement),
                                            /*holds_output=*/true);
    const std::vector<Reply> replies = replies_to(command, "AA BB CC DD");
    ASSERT_EQ(replies.size(), 3U);
    EXPECT_EQ(replies[2].error, kind);
  }
}

TEST(CommandSessions, AFailureThatNeedsEarlierBoardsIsBlamedOnTheLastOfThem) {
  const std::vector<Reply> replies =
      replies_to(command_with("[ $calls = 3 ] && exit 1", /*holds_output=*/true), "AA BB CC DD EE");
  ASSERT_EQ(replies.size(), 3U);
  EXPECT_EQ(replies[2].error, FailureKind::exit);
}

TEST(CommandSessions, OneThatStopsEarlyIsStartedAgain) {
  const std::vector<Reply> replies = replies_to(command_with("echo $row; exit"), "AA BB CC");
  ASSERT_EQ(replies.size(), 3U);
  EXPECT_EQ(replies[2].text, "CC");
}

TEST(CommandSessions, OneThatAnswersAtOnceGetsNoMoreTimeForALateCall) {
  const ScratchFolder folder;
  const Submission command =
      command_with(fmt::format("if [ $calls = 3 ] && rm '{}'; then while :; do :; done; fi",
                               folder.add("armed", "").string()));
  const std::vector<Reply> replies = replies_to(command, "AA BB CC DD");
  ASSERT_EQ(replies.size(), 3U);
  EXPECT_EQ(replies[2].text, "no answer within 0.25 s");
}

TEST(Players, AChoiceMustBeAnIndexIntoTheMoves) {
  const Rows rows{"AABB"};
  const std::vector<Move> moves{{{0, 0}, {0, 1}}, {{0, 2}, {0, 3}}};
  const auto choice_by = [&](const std::string& on_call) {
    const Submission strategy = submission_with(fake_worker(on_call));
    return Player(strategy).choose({rows, judge_rules, moves, std::uint64_t{7} << 32});
  };
  const Choice second = choice_by("[ \"$row\" = 'AABB 7 0 0 0 1 0 2 0 3' ] && reply A 1");
  EXPECT_FALSE(second.failure);
  EXPECT_EQ(second.move, 1U);
  for (const char* wrong : {"2", "-1", "1.0", "''"}) {
    EXPECT_EQ(choice_by(fmt::format("reply A {}", wrong)).failure.value_or(Reply{}).error,
              FailureKind::illegal_move);
  }
}

}  // namespace
}  // namespace shisen
