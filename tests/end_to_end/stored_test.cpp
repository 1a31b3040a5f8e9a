// What released versions wrote must open in every later one. Add files to cases/stored for each new
// format version, and never change those that are there.

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

class Stored : public ProgramTest {
 protected:
  static std::string stored(const std::string& name) { return tests_path("cases/stored") / name; }
};

TEST_F(Stored, ACheckpointOfVersion1) {
  write("run.ckpt", read_file(stored("checkpoint-1.json")));
  const Result result = shisen(
      {"exhaust", "bitmask", "--rows", "2", "--cols", "4", "--checkpoint", "run.ckpt", "--json"});
  EXPECT_THAT(result.err, HasSubstr("going on from the checkpoint"));
  EXPECT_EQ(result.json()["solvable"], 12260);
}

TEST_F(Stored, ShardsOfSchema1MergeWithNewOnes) {
  write(
      "new.json",
      shisen({"exhaust", "bitmask", "--rows", "2", "--cols", "4", "--shard", "1/2", "--json"}).out);
  for (const std::string& other : {stored("shard-1b.json"), std::string("new.json")}) {
    const Result result = shisen({"merge", stored("shard-1a.json"), other, "--json"});
    EXPECT_EQ(result.code, 0);
    EXPECT_EQ(result.json()["solvable"], 12260);
  }
}

TEST_F(Stored, ACheckpointAndAShardWithHashesOfAnotherKind) {
  write("a.py", read_file(stored("a.py")));
  const Strings run{"exhaust", "bitmask", "a.py", "--rows=2", "--cols=3", "--json"};
  const auto with = [&](const char* option) {
    Strings words = run;
    words.emplace_back(option);
    return shisen(words);
  };
  write("run.ckpt", read_file(stored("checkpoint-1-with-code.json")));
  const Result resumed = with("--checkpoint=run.ckpt");
  EXPECT_EQ(resumed.code, 0) << resumed;
  EXPECT_THAT(resumed.json()["notes"].dump(),
              testing::ContainsRegex("cannot be confirmed.*ran again"));
  write("new.json", with("--shard=1/2").out);
  const Result merged = shisen({"merge", stored("shard-1-with-code.json"), "new.json"});
  EXPECT_EQ(merged.code, 0) << merged;
  EXPECT_THAT(merged.out, HasSubstr("cannot be confirmed"));
}

TEST_F(Stored, AHistoryOfVersion1) {
  const Result result = shisen({"report", stored("history-1.jsonl"), "--json"});
  EXPECT_EQ(result.err, "");
  EXPECT_EQ(result.json()["records"], 3);
}

TEST_F(Stored, AResultFileOfVersion1) {
  const Json json =
      shisen({"compare", stored("results-1.json"), stored("results-1.json"), "--json"}).json();
  EXPECT_EQ(json["comparisons"][0]["name"], "bitmask/walled-10@1");
  EXPECT_EQ(json["comparisons"][0]["old_samples"].size(), 5U);
}

TEST_F(Stored, ACheckpointAShardAndTheRowsOfAStudy) {
  const std::string play =
      "\"$shisen\" study play greedy random --rows 4 --cols 4,6 --no-ring --count 6 --seed 0 "
      "--json ";
  write("run.ckpt", read_file(stored("deals-checkpoint-1.json")));
  write("each.csv", read_file(stored("deals-1.csv")));
  const Result resumed = shell(play + "--shard 0/2 --checkpoint run.ckpt --each each.csv");
  ASSERT_EQ(resumed.code, 0) << resumed;
  EXPECT_THAT(resumed.err, HasSubstr("going on from the checkpoint, after 6 deals"));
  EXPECT_EQ(resumed.json()["deal_results"],
            Json::parse(read_file(stored("deals-shard-1.json")))["deal_results"]);
  EXPECT_EQ(read("each.csv"), read_file(stored("deals-1.csv")));

  shell(play + "--shard 1/2 >new.json");
  const Json merged = shisen({"merge", stored("deals-shard-1.json"), "new.json", "--json"}).json();
  EXPECT_EQ(merged["verdict"], "pass");
  EXPECT_EQ(merged["results"], shell(play).json()["results"]);
}

TEST_F(Stored, EveryReaderRefusesEndlessLinesDeepBracketsAndJunk) {
  std::string junk;
  for (Random random(0, 0); junk.size() < 100'000;) junk += static_cast<char>(random.below(256));
  write("junk.json", junk);
  write("deep.json", "{\"a\":" + std::string(100'000, '['));
  for (const char* file : {"junk.json", "deep.json", "/dev/zero"}) {
    for (Strings command : {Strings{"solve"}, Strings{"merge"}, Strings{"report"},
                            Strings{"compare", stored("results-1.json")},
                            Strings{"exhaust", "--rows", "2", "--cols", "2", "--checkpoint"}}) {
      command.emplace_back(file);
      expect_refusal(command, file);
    }
  }
}

}  // namespace
}  // namespace shisen
