// No output costs the user a file.

#include "tests/support/program.hpp"

namespace shisen {
namespace {

class Outputs : public ProgramTest {
 protected:
  static Strings then(Strings words, const std::string& last) {
    words.push_back(last);
    return words;
  }
};

TEST_F(Outputs, EachReplacesItsOwnKindOfFileAndNoOther) {
  const Strings bench{"bench", "bitmask", "--sets=walled-10", "--min-time=1e-9", "--samples=1"};
  const Strings deals{"study", "deals", "--rows=2", "--cols=2", "--count=2"};
  ASSERT_EQ(shisen(then(bench, "--record=source")).code, 0);
  write("board", "AA\n");
  const std::map<std::string, Strings> writers{
      {"page", {"solve", "board", "--html"}},
      {"results", then(bench, "--out")},
      {"history", then(bench, "--record")},
      {"action", {"report", "source", "--github-benchmark"}},
      {"table", then(deals, "--csv")},
      {"deals", then(deals, "--each")},
      {"checkpoint", then(deals, "--checkpoint")},
      {"hardest",
       {"study", "hardest", "restart", "--cost=checks", "--rows=3", "--cols=3", "--steps=1",
        "--out"}}};
  std::map<std::string, std::string> files{{"a.py", correct_source("correct.py")},
                                           {"__init__.py", ""},
                                           {"notes.md", "Mine:\n" + read("source")},
                                           {"own.csv", "rows,cols,pairs,my notes\n"},
                                           {"index.html", "<!DOCTYPE html>\n<title>Mine</title>\n"},
                                           {"marks.csv", "name,board\nkim,AA\n"},
                                           {"boards.txt", "1 2\nAA\n1 2\nBB\n"}};
  for (const auto& [file, text] : files) write(file, text);
  for (const auto& [kind, words] : writers) {
    for (int run = 0; run < 2; ++run) EXPECT_EQ(shisen(then(words, kind)).code, 0) << kind;
    files[kind] = read(kind);
  }
  for (const auto& [kind, words] : writers) {
    for (const auto& [file, text] : files) {
      if (file == kind) continue;
      expect_refusal(then(words, file), "left as it is");
      EXPECT_EQ(read(file), text) << kind << " onto " << file;
    }
  }
}

TEST_F(Outputs, ASecondRunOnOneCheckpointOrListOfDealsIsRefused) {
  const Strings study{"study", "deals", "--rows=2", "--cols=2", "--count=2"};
  {
    const FileLock first_run(path("busy"));
    write("busy", "");
    fs::create_symlink("busy", path("link"));
    expect_refusal(then(study, "--checkpoint=busy"), "in use by another run");
    expect_refusal(then(study, "--each=link"), "in use by another run");
    expect_refusal({"exhaust", "--rows=2", "--cols=2", "--checkpoint=./busy"},
                   "in use by another run");
  }
  fs::remove(path("busy"));
  EXPECT_EQ(shisen(then(study, "--checkpoint=busy")).code, 0);
  EXPECT_EQ(shell("ls -A").out, "busy\nlink\n");
}

TEST_F(Outputs, TheListOfDealsReadsBackAsBoards) {
  ASSERT_EQ(shisen({"study", "deals", "--rows=4", "--cols=4", "--count=20", "--seed=1",
                    "--each=deals.csv"})
                .code,
            0);
  const Result read_back =
      shisen({"solve", "deals.csv", "--clearable", "--copies=4", "--bends=2", "--ring"});
  EXPECT_EQ(read_back.code, 0) << read_back;
  EXPECT_EQ(read_back.out, shell("tail -n +2 deals.csv | cut -d '\"' -f 4 | sed "
                                 "'s/cleared/CLEARABLE/; s/impossible/IMPOSSIBLE/'")
                               .out);
}

}  // namespace
}  // namespace shisen
