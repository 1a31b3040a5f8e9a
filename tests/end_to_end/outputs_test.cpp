// No output costs the user a file.

#include <sys/xattr.h>

#include <csignal>

#include "tests/helpers/program.hpp"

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
      {"times", then(bench, "--csv")},
      {"verdicts", {"check", "no-restart", "--no-save", "--csv"}},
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
                                           {"board.txt", "1 2\nAA\n"},
                                           {"theirs.json", R"({"context": {}, "benchmarks": []})"},
                                           {"boards.txt", "1 2\nAA\n1 2\nBB\n"}};
  for (const auto& [file, text] : files) write(file, text);
  for (const auto& [kind, words] : writers) {
    for (int run = 0; run < 2; ++run) EXPECT_LE(shisen(then(words, kind)).code, 1) << kind;
    files[kind] = read(kind);
  }
  for (const auto& [kind, words] : writers) {
    for (const auto& [file, text] : files) {
      if (file == kind) continue;
      expect_refusal(then(words, file), "left as it is");
      EXPECT_EQ(read(file), text) << kind << " onto " << file;
    }
  }

  // A line more, a column more, or a key more.
  for (const auto& [kind, words] : writers) {
    if (kind == "history" || kind == "checkpoint") continue;
    for (const char* edit : {"$a note", "s/,/,mark,/; s/$/ /", R"(s/,/, "by": "me",/)"}) {
      write(kind, files[kind]);
      ASSERT_EQ(run({"sed", "-i", edit, kind}).code, 0);
      const std::string edited = read(kind);
      if (edited == files[kind]) continue;
      expect_refusal(then(words, kind), "left as it is");
      EXPECT_EQ(read(kind), edited) << kind;
    }
  }
}

TEST_F(Outputs, EveryStudyReplacesItsTable) {
  for (const Strings& study :
       {Strings{"sweep", "--rows=2", "--cols=2", "--pairs=1", "--count=2"},
        {"census", "--rows=2"},
        {"play", "greedy", "--rows=2", "--cols=2", "--count=2", "--each=each.csv"},
        {"refute", "--max-cells=3"},
        {"hardest", "restart", "--cost=checks", "--rows=3", "--cols=3", "--steps=1"}}) {
    Strings words{"study"};
    append(words, then(study, "--csv=table.csv"));
    for (int run = 0; run < 2; ++run) EXPECT_EQ(shisen(words).code, 0) << study[0];
  }
}

TEST_F(Outputs, ARowInTheTablesOwnFormShowsToo) {
  const Strings study{"study", "deals", "--rows=2", "--cols=2", "--count=2"};
  for (const char* option : {"--csv=a.csv", "--each=a.csv"}) {
    fs::remove(path("a.csv"));
    ASSERT_EQ(shisen(then(study, option)).code, 0);
    if (listxattr(path("a.csv").c_str(), nullptr, 0) <= 0) GTEST_SKIP() << "no extended attributes";
    shell("tail -n 1 a.csv >>a.csv");
    expect_refusal(then(study, option), "left as it is");
  }
}

TEST_F(Outputs, AWrongBenchmarkOrAnErrorReplacesNothing) {
  const auto bench = [&](const char* solution) {
    return shisen({"bench", solution, "--sets=walled-10", "--samples=1", "--min-time=1e-9",
                   "--out=a.json", "--csv=a.csv", "--html=a.html"});
  };
  ASSERT_EQ(bench("bitmask").code, 0);
  const std::string before = shell("cat a.*").out;
  EXPECT_THAT(bench("one-pass").err, HasSubstr("a.json was left as it is"));
  EXPECT_EQ(shisen({"compare", "bitmask", "one-pass", "--sets=walled-10", "--html=a.html"}).code,
            1);
  EXPECT_EQ(shell("printf 'AA\\n\\nB?' | \"$shisen\" solve --html=a.html").code, 2);
  EXPECT_EQ(shell("cat a.*").out, before);
}

TEST_F(Outputs, AnInterruptedStudyReplacesNothingAndItsCheckpointGoesOn) {
  const Strings study{"study", "deals", "--rows=2", "--cols=4", "--csv=a.csv", "--each=each.csv"};
  ASSERT_EQ(shisen(then(study, "--count=2")).code, 0);
  const std::string before = shell("cat a.csv each.csv").out;
  const Strings endless_study = then(study, "--count=1000000000");
  const auto has_rows = [&] { return holds_data(path("each.csv.part")); };
  EXPECT_EQ(shisen_until(endless_study, has_rows, SIGINT).code, 130);
  EXPECT_FALSE(fs::exists(path("each.csv.part")));

  const Strings resumable = then(endless_study, "--checkpoint=run");
  for (const std::uintmax_t bytes : {10'000, 20'000}) {
    const std::uintmax_t goal = bytes + (has_rows() ? fs::file_size(path("each.csv.part")) : 0);
    const auto has_grown = [&] {
      return has_rows() && fs::file_size(path("each.csv.part")) > goal;
    };
    EXPECT_EQ(shisen_until(resumable, has_grown, SIGINT).code, 130);
  }
  EXPECT_EQ(shell("cat a.csv each.csv").out, before);
}

TEST_F(Outputs, PermissionsAndLinksStay) {
  const auto census = [&](const std::string& rows, const std::string& file) {
    return shisen({"study", "census", "--rows=" + rows, "--cols=2", "--csv=" + file}).code;
  };
  fs::create_symlink("real", path("link"));
  ASSERT_EQ(census("1", "link"), 0);
  shell("chmod 640 real");
  ASSERT_EQ(census("3", "link"), 0);
  shell("ln real twin");
  ASSERT_EQ(census("2", "link"), 0);
  EXPECT_EQ(shell("stat -c '%a %h' real; readlink link; tail -1 twin | cut -c1-3; ls").out,
            "640 2\nreal\n2,2\nlink\nreal\ntwin\n");
}

TEST_F(Outputs, ADescriptorIsWrittenThrough) {
  const std::string study = "\"$shisen\" study deals --rows=2 --cols=2 --count=1";
  ASSERT_EQ(shell(fmt::format(
                      "echo first >log; {0} --csv=/dev/fd/3 3>>log; "
                      "{{ echo first; {0} --each=/dev/stdout --csv=/dev/stdout; echo last; }} >out",
                      study))
                .code,
            0);
  EXPECT_THAT(read("log"), testing::StartsWith("first\nrows,cols,deals"));
  EXPECT_THAT(read("out"), testing::MatchesRegex(
                               "first\nrows,cols,index.*Full random.*rows,cols,deals.*\nlast\n"));
}

TEST_F(Outputs, AReplayOrASavedFailureThatWasAddedToStays) {
  const Strings check{"check", "no-restart", "--keep=kept"};
  for (int run = 0; run < 2; ++run) ASSERT_EQ(shisen(check).code, 1);
  shell("echo '# mine' | tee -a kept/calls.txt shisen-failures/*");
  expect_refusal(check, "nothing was written");
  EXPECT_EQ(shisen({"check", "no-restart"}).code, 1);
  EXPECT_EQ(shell("grep -L mine kept/calls.txt shisen-failures/*").out, "");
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
