// When the cache gives a stored file, and when it must make it again.

#include "tools/support/cache.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <atomic>

#include "base/parallel.hpp"

namespace shisen {
namespace {

class CachedFile : public testing::Test {
 protected:
  // What the file holds, where `fresh` is what making it gives.
  std::string provided(const std::string& fresh, std::string_view key = "key") {
    const ScratchFolder out;
    const Maker make = [&] {
      ++times_made;
      out.add("file", fresh);
      return Strings{header};
    };
    EXPECT_TRUE(FileCache(folder, max_bytes).provide(out.path() / "file", key, make));
    return read_file(out.path() / "file");
  }

  fs::path only_entry() const { return *files_in(folder, "").begin(); }

  ScratchFolder scratch;
  fs::path folder = scratch.path() / "cache";
  fs::path header = scratch.add("header", "one");
  std::uintmax_t max_bytes = 1 << 20;
  std::atomic<int> times_made = 0;
};

TEST_F(CachedFile, IsMadeOnceForEachKey) {
  const std::string bytes("a\0b\n", 4);
  EXPECT_EQ(provided(bytes), bytes);
  EXPECT_EQ(provided("new"), bytes);
  EXPECT_EQ(provided("new", "other key"), "new");
}

TEST_F(CachedFile, IsMadeOnceForManyThreads) {
  for_each_in_parallel(8, 8, [&](std::size_t) { EXPECT_EQ(provided("old"), "old"); });
  EXPECT_EQ(times_made, 1);
}

TEST_F(CachedFile, IsMadeAgainWhenItsSourceChangesOrGoes) {
  provided("first");
  const auto time = fs::last_write_time(header);
  replace_file(header, "longer");
  fs::last_write_time(header, time);
  EXPECT_EQ(provided("second"), "second");
  fs::remove(header);
  EXPECT_EQ(provided("third"), "third");
}

TEST_F(CachedFile, IsMadeAgainAfterAnyDamage) {
  provided("old");
  const std::string whole = read_file(only_entry());
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string changed = whole;
    changed[at] ^= 1;
    for (const std::string& damaged : {changed, whole.substr(0, at)}) {
      replace_file(only_entry(), damaged);
      ASSERT_EQ(provided("new"), "new") << at;
    }
  }
}

TEST_F(CachedFile, IsNotTakenUnderAnotherKeysName) {
  provided("other", "other key");
  const std::string other = read_file(only_entry());
  fs::remove(only_entry());
  provided("old");
  replace_file(only_entry(), other);
  EXPECT_EQ(provided("new"), "new");
}

TEST_F(CachedFile, IsNotTakenIfSomeoneElseCouldHaveWrittenIt) {
  provided("first");
  fs::permissions(only_entry(), fs::perms::group_write, fs::perm_options::add);
  EXPECT_EQ(provided("second"), "second");
  // Only root can give a file away.
  if (chown(only_entry().c_str(), geteuid() + 1, -1) == 0) {
    EXPECT_EQ(provided("third"), "third");
  }
}

TEST_F(CachedFile, ThatCannotBeCopiedOutIsNoError) {
  provided("old");
  const Maker fails = [] { return std::nullopt; };
  EXPECT_FALSE(FileCache(folder).offer(header / "file", "key", fails));
}

TEST_F(CachedFile, NeedsNoFolder) {
  for (const fs::path& unusable : {header / "cache", fs::path()}) {
    folder = unusable;
    EXPECT_EQ(provided("first"), "first");
    EXPECT_EQ(provided("second"), "second");
    const Maker never = []() -> Strings { throw Error("it could not be stored"); };
    EXPECT_FALSE(FileCache(folder).offer(scratch.path() / "file", "key", never));
  }
}

TEST_F(CachedFile, GoesWhenItWasNotUsedForLongestAndOtherFilesStay) {
  const std::string large(1000, 'x');
  max_bytes = 2500;
  provided(large, "a");
  provided(large, "b");
  for (const fs::path& entry : files_in(folder, ""))
    fs::last_write_time(entry, fs::last_write_time(entry) - std::chrono::hours(1));
  create_file(folder / "notes", large + large + large);
  provided("new", "a");
  provided(large, "c");
  EXPECT_EQ(files_in(folder, "").size(), 3);
  EXPECT_TRUE(fs::exists(folder / "notes"));
  EXPECT_EQ(provided("new", "a"), large);
  EXPECT_EQ(provided("new", "b"), "new");
}

}  // namespace
}  // namespace shisen
