#include "tools/support/confinement.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>

#include <thread>

#include "tools/support/process.hpp"

namespace shisen {
namespace {

TEST(Confinement, AProgramChangesOnlyItsOwnFolder) {
  if (!can_confine()) GTEST_SKIP() << "this kernel has no Landlock";
  const ScratchFolder own;
  const ScratchFolder outside;
  const fs::path file = outside.add("file", "text");
  const Descriptor inherited(open(file.c_str(), O_WRONLY));
  const auto succeeds = [&](const std::string& script) {
    return run_program({.words = {"bash", "-c", script, file},
                        .folder = own.path(),
                        .confined_to = own.path()})
        .exit_status.is_success();
  };
  EXPECT_TRUE(succeeds("cat $0 >a && mkdir d && mv a d && rm -r d && echo >/dev/null"));
  for (const char* harm :
       {"echo >$0", "echo >>$0", "rm $0", "mv $0 .", "ln $0 a", "echo >$0.new", "mkdir $0.d",
        "ln -s $0 link && echo >link", "python3 -c \"import os; os.truncate('$0', 0)\""}) {
    EXPECT_FALSE(succeeds(harm)) << harm;
  }
  EXPECT_FALSE(succeeds(fmt::format("echo >&{}", inherited.number())));
  EXPECT_EQ(read_file(file), "text");
}

// The rules then get a number that the child needs for one of its own descriptors.
TEST(Confinement, AProgramStartsWhenLowDescriptorsAreFree) {
  if (!can_confine()) GTEST_SKIP() << "this kernel has no Landlock";
  const ScratchFolder own;
  const Process process({.words = {"true"}, .confined_to = own.path()}, std::vector(8, -1));
  while (!process.exit_status()) std::this_thread::yield();
  EXPECT_EQ(process.exit_status().value().status, 0);
}

}  // namespace
}  // namespace shisen
