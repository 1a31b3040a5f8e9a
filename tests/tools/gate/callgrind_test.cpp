#include "tools/gate/profile/callgrind.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace shisen {
namespace {

// One call of a solution, whose function calls another of its own and one of a library.
constexpr std::string_view part_of_a_call = R"(part: 1
desc: Trigger: --dump-before=shisen_deliver
positions: instr
events: Ir
summary: 100

ob=/somewhere/stripped
fn=solution(int, int)
0x10 5
cfn=spin()
calls=2 0x40
0x14 60
0x18 3
cob=/lib/libc.so.6
cfn=malloc
calls=1 0x900
0x1c 32

fn=spin()
0x40 60

ob=/lib/libc.so.6
fn=malloc
0x900 32
)";

constexpr std::string_view part_at_the_end = R"(part: 3
desc: Trigger: Program termination
summary: 7000

ob=/somewhere/stripped
fn=main
0x80 7000
)";

CallgrindCounts counts_in(const std::string& text) {
  std::istringstream file(text);
  return read_counts(file, "/elsewhere/stripped");
}

TEST(Callgrind, CallsAddUpAndTheWorkersOwnCodeIsLeftOut) {
  const CallgrindCounts counts =
      counts_in(fmt::format("{0}{0}{1}", part_of_a_call, part_at_the_end));
  EXPECT_EQ(counts.calls, (std::vector<double>{100, 100}));
  EXPECT_EQ(counts.routines.at("spin()").own.at("0x40"), 120);
  EXPECT_FALSE(counts.routines.contains("main"));
}

TEST(Callgrind, TheCostOfACallIsKeptApartFromTheCallersOwn) {
  const CallgrindCounts counts = counts_in(std::string(part_of_a_call));
  const Routine& solution = counts.routines.at("solution(int, int)");
  EXPECT_EQ(solution.own, (std::map<std::string, double>{{"0x10", 5}, {"0x18", 3}}));
  ASSERT_EQ(solution.calls.size(), 2U);
  EXPECT_EQ(solution.calls.find("0x14")->second.callee, "spin()");
  EXPECT_EQ(solution.calls.find("0x1c")->second.instructions, 32);
  EXPECT_TRUE(solution.is_in_program);
  EXPECT_FALSE(counts.routines.at("malloc").is_in_program);
}

TEST(Callgrind, AFileWithoutACallCountsNothing) {
  EXPECT_TRUE(counts_in("").calls.empty());
  EXPECT_TRUE(counts_in(std::string(part_at_the_end)).calls.empty());
}

}  // namespace
}  // namespace shisen
