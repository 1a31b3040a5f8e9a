#include <csignal>

#include "tests/helpers/program.hpp"
#include "tools/runner/built_in.hpp"

namespace shisen {
namespace {

class Exhaust : public ProgramTest {
 protected:
  static Strings command(Strings more, const std::string& solution = "bitmask") {
    more.insert(more.begin(), {"exhaust", solution, "--json"});
    return more;
  }

  // Writes the results as PREFIX0.json, PREFIX1.json...
  void run_shards(const Strings& arguments, int count, const std::string& prefix = "") const {
    for (int index = 0; index < count; ++index) {
      Strings words = arguments;
      words.insert(words.end(), {"--shard", fmt::format("{}/{}", index, count)});
      write(fmt::format("{}{}.json", prefix, index), shisen(words).out);
    }
  }

  static void expect_same_counts(const Json& found, const Json& wanted) {
    for (const char* key :
         {"verdict", "boards", "solvable", "by_search", "by_proof", "families", "sizes"}) {
      EXPECT_EQ(found.at(key), wanted.at(key)) << key;
    }
  }

  const Strings small_ = command({"--rows", "2", "--cols", "4"});
};

TEST_F(Exhaust, CountsMatchTheCensus) {
  int checked = 0;
  for (const CensusRow& row : census()) {
    if (row.boards > 200'000) continue;
    Strings words = command(
        {"--rows", std::to_string(row.size.rows), "--cols", std::to_string(row.size.cols),
         "--bends", std::to_string(row.rules.bends), "--copies", std::to_string(row.rules.copies)},
        std::string(default_solver_name(row.rules)));
    if (row.rules.ring) words.emplace_back("--ring");
    const Json boards = shisen(words).json();
    EXPECT_EQ(boards["verdict"], "pass");
    EXPECT_EQ(boards["boards"], row.boards);
    EXPECT_EQ(boards["solvable"], row.solvable_boards);
    ++checked;
    if (row.layouts == 0) continue;
    words.emplace_back("--layouts");
    const Json layouts = shisen(words).json();
    EXPECT_EQ(layouts["boards"], row.layouts);
    EXPECT_EQ(layouts["solvable"], row.solvable_layouts);
  }
  EXPECT_EQ(checked, 18);
}

TEST_F(Exhaust, StretchingKeepsEveryAnswerInShardsAndFromACheckpoint) {
  const Strings small = command({"--rows", "2", "--cols", "3"});
  Strings large = small;
  large.insert(large.end(), {"--stretch", "40x100", "--checkpoint", "ckpt"});
  const Json whole = shisen(large).json();
  EXPECT_EQ(whole["solvable"], shisen(small).json()["solvable"]);
  EXPECT_EQ(whole["sizes"]["100"], whole["boards"]);
  EXPECT_THAT(shisen(large).err, HasSubstr("going on"));
  large.insert(large.end(), {"--seed", "1"});
  expect_refusal(large, "from another run");

  large.erase(large.end() - 4, large.end() - 2);
  run_shards(large, 2);
  expect_same_counts(shisen({"merge", "0.json", "1.json", "--json"}).json(), whole);
  run_shards(small, 2, "small");
  expect_refusal({"merge", "0.json", "small1.json"}, "from another run");
  expect_refusal({"merge", "small1.json", "0.json"}, "from another run");
}

TEST_F(Exhaust, RefusesAStretchThatMakesNoSense) {
  const auto refused = [&](Strings more, const std::string& cause) {
    more.insert(more.begin(), {"exhaust", "greedy", "--rows", "2", "--cols", "3"});
    expect_refusal(more, cause);
  };
  refused({"--stretch", "9x2"}, "fewer rows or columns");
  refused({"--stretch", "100"}, "such as 100x100");
  refused({"--stretch", "9x1001"}, "from 1 to 1000");
  refused({"--stretch", "9x9", "--bends", "2"}, "stretching does not support");
  refused({"--seed", "1"}, "needs --stretch");
}

TEST_F(Exhaust, SaysWhatItCoveredAndWhatItSampled) {
  const Result result =
      shisen({"exhaust", "--rows", "4", "--cols", "4", "--max-pairs", "1", "--no-walls"});
  EXPECT_THAT(result.out, HasSubstr("all 120 boards of 4x4 with at most 1 pair and no walls"));
  EXPECT_THAT(result.out, HasSubstr("sampled, not enumerated"));
  expect_refusal({"exhaust", "--rows", "6", "--cols", "6"}, "6x6 has ");
}

TEST_F(Exhaust, FindsAFaultAndItsReplayCommandWorks) {
  for (const Strings& saving : {Strings{}, Strings{"--no-save"}}) {
    Strings words = command({"--rows", "2", "--cols", "4"}, "two-bends");
    words.insert(words.end(), saving.begin(), saving.end());
    const Result found = shisen(words);
    ASSERT_EQ(found.code, 1) << found;
    EXPECT_EQ(shell(replaced(found.failure()["replay"], "shisen check", "\"$shisen\" check")).code,
              1);
  }
}

TEST_F(Exhaust, ShardsMergeIntoTheWholeRun) {
  for (const Strings& whole :
       {small_, Strings{"fuzz", "bitmask", "--seed", "1", "--count", "2000", "--json"}}) {
    run_shards(whole, 3);
    const Result merged = shisen({"merge", "2.json", "0.json", "1.json", "--json"});
    EXPECT_EQ(merged.code, 0) << merged;
    expect_same_counts(merged.json(), shisen(whole).json());
  }
}

TEST_F(Exhaust, MergeNamesAMissingShardAndRefusesStrangers) {
  run_shards(small_, 3);
  const Result partial = shisen({"merge", "0.json", "2.json"});
  EXPECT_EQ(partial.code, 3);
  EXPECT_THAT(partial.out, HasSubstr("missing shards: 1/3"));

  run_shards(command({"--rows", "4", "--cols", "2"}), 3, "turned");
  run_shards(command({"--rows", "2", "--cols", "4"}, "restart"), 3, "other");
  run_shards(small_, 2, "half");
  write("torn.json", read("1.json").substr(0, 100));
  write("edited.json", replaced(read("1.json"), "\"boards\":", "\"boards\":1"));
  expect_refusal({"merge", "0.json", "1.json", "0.json"}, "a duplicate");
  expect_refusal({"merge", "0.json", "turned1.json"}, "options.rows is 4, not 2");
  expect_refusal({"merge", "0.json", "other1.json"}, R"(["restart"], not ["bitmask"])");
  expect_refusal({"merge", "0.json", "half1.json"}, "one of 2 shards");
  expect_refusal({"merge", "0.json", "torn.json"}, "torn.json: damaged");
  expect_refusal({"merge", "0.json", "edited.json"}, "do not add up");
}

TEST_F(Exhaust, MergePassesOnAFinding) {
  run_shards(command({"--rows", "2", "--cols", "3"}, "no-restart"), 2);
  const Result merged = shisen({"merge", "0.json", "1.json", "--json"});
  EXPECT_EQ(merged.code, 1);
  EXPECT_EQ(merged.failure()["kind"], "wrong-answer");
}

TEST_F(Exhaust, ACheckpointSurvivesEverySignal) {
  // While the file "hold" exists, the solution stalls on its first board of three pairs.
  write("a.py",
        "import os, time\n" +
            python_with(fmt::format(
                R"(while len(set(''.join(board)) - set('.*')) == 3 and os.path.exists('{0}/hold'):
        open('{0}/stalled', 'w').close()
        time.sleep(0.01))",
                path("").string())));
  const Strings space{"--rows=2", "--cols=3", "--no-walls"};
  const Json whole = shisen(command(space)).json();
  Strings words = command(space, "a.py");
  append(words, {"--call-timeout=200", "--jobs=1", "--checkpoint=run.ckpt"});
  const auto has_progress = [&] {
    return fs::exists(path("run.ckpt")) && Json::parse(read("run.ckpt"))["blocks"] != "0";
  };
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    write("hold", "");
    // A killed run cannot save, so it must have saved on its way.
    const auto is_ready = [&] {
      return signal == SIGKILL ? has_progress() : fs::exists(path("stalled"));
    };
    EXPECT_EQ(shisen_until(words, is_ready, signal).code, signal == SIGKILL ? -SIGKILL : 130);
    EXPECT_TRUE(has_progress());
    if (signal == SIGKILL) shell("rm -r \"$TMPDIR\"/*");
    fs::remove(path("hold"));
    const Result resumed = shisen(words);
    EXPECT_THAT(resumed.err, HasSubstr("going on from the checkpoint"));
    expect_same_counts(resumed.json(), whole);
    fs::remove(path("run.ckpt"));
    fs::remove(path("stalled"));
  }
}

TEST_F(Exhaust, ACheckpointThatCannotBeWrittenOrUsedIsLeftAsItIs) {
  const std::string run = "\"$shisen\" exhaust bitmask --rows 2 --cols 4 --checkpoint run.ckpt";
  ASSERT_EQ(shell(run).code, 0);
  const std::string good = read("run.ckpt");
  EXPECT_EQ(shell("ulimit -f 0; " + run).code, 2);
  EXPECT_THAT(shell(run + " --layouts").err, HasSubstr("from another run: options.layouts"));
  EXPECT_THAT(shell(run + " --shard 0/2").err, HasSubstr("from another run: shard"));
  EXPECT_EQ(read("run.ckpt"), good);
  for (const std::string& bad :
       {std::string(), good.substr(0, 200), replaced(good, "12260", "12261"),
        replaced(good, "\"format_version\":1", "\"format_version\":2")}) {
    write("run.ckpt", bad);
    EXPECT_EQ(shell(run).code, 2);
    EXPECT_EQ(read("run.ckpt"), bad);
  }
  EXPECT_EQ(std::distance(fs::directory_iterator(path("")), {}), 1);
}

}  // namespace
}  // namespace shisen
