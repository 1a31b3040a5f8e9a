// The comparison of two Google Benchmark programs. Scripts with made-up times stand for them.

#include "tools/gate/regression/programs.hpp"

#include <gmock/gmock.h>

#include "tools/runner/languages/common.hpp"

namespace shisen {
namespace {

using testing::HasSubstr;

std::string row(std::string_view name, std::string_view time, std::string_view more = "",
                std::string_view unit = "ns") {
  return fmt::format(R"({{"run_name": "{}", "real_time": {}, "time_unit": "{}"{}}})", name, time,
                     unit, more);
}

const char* const error = R"(, "error_occurred": true, "error_message": "no luck")";

class Programs : public testing::Test {
 protected:
  // Like Google Benchmark, it reports the rows that match, and nothing if there are none.
  std::string program(const Strings& rows, const std::string& first_command = "") {
    const fs::path script = folder_.path() / std::to_string(++programs_);
    write_script(script, fmt::format(R"sh(#!/bin/sh
{}
rows=$(printf '%s\n' {} | while read -r row; do
  echo "$row" | cut -d'"' -f4 | grep -qE "${{1#*=}}" && echo "$row"; done | paste -sd,)
[ -z "$rows" ] || echo "{{\"benchmarks\": [$rows]}}" >"${{3#*=}}"
)sh",
                                     first_command, join(rows, " ", shell_word)));
    return script;
  }

  static Comparisons compare(const std::string& before, const std::string& after,
                             const std::string& filter = ".") {
    return compare_programs(before, after, filter, {}, no_progress);
  }

 private:
  ScratchFolder folder_;
  int programs_ = 0;
};

TEST_F(Programs, EachBenchmarkThatMatchesGetsItsOwnVerdict) {
  const std::string odd_counter = R"(, "cv": NaN, "rate": -Infinity)";
  const Comparisons result = compare(
      program({row("a<int*>/8", "1000"), row("a<int*>/80", "1000"), row("b", "1")}),
      program({row("a<int*>/8", "1", odd_counter, "us"), row("a<int*>/80", "1100"), row("b", "9")}),
      "^a");
  ASSERT_EQ(result.rows.size(), 2U);
  EXPECT_EQ(result.rows[0].change, Change::same);
  EXPECT_EQ(result.rows[1].change, Change::slower);
  EXPECT_NEAR(result.rows[1].ratio.estimate, 1.1, 1e-9);
  EXPECT_EQ(result.verdict().name(), "fail");
}

TEST_F(Programs, ABenchmarkThatErrsOrVanishesIsNeverAPass) {
  const std::string right = program({row("a", "5")});
  const std::string only_at_first = R"(case $1 in *^*) exit 0;; esac)";
  for (const std::string& broken :
       {program({row("a", "0", error)}), program({row("a", "5", R"(, "skipped": true)")}),
        program({row("a", "0")}), program({row("renamed", "5")}), program({}, "kill -SEGV $$"),
        program({}, R"(echo '{"bench' >"${3#*=}"; exit)"),
        program({row("a", "5")}, only_at_first)}) {
    SCOPED_TRACE(read_file(broken));
    EXPECT_EQ(compare(right, broken).verdict().name(), "fail");
  }
  const Comparisons mended = compare(program({row("a", "0", error)}), right);
  EXPECT_EQ(mended.verdict().name(), "incomplete");
  EXPECT_THAT(mended.rows.at(0).reason, HasSubstr("no luck"));
}

TEST_F(Programs, BenchmarksOfOneNameAreNeverPooled) {
  const auto two = [&](const char* first, const char* second, const char* other) {
    return program({row("f", first, R"(, "family_index": 0)"), row("f", second, other)});
  };
  const char* const another = R"(, "family_index": 1)";
  const char* const repeated = R"(, "family_index": 0)";
  EXPECT_THAT([&] { compare(two("10", "10", repeated), two("1", "15", another)); },
              testing::ThrowsMessage<Error>(HasSubstr("two benchmarks are named")));
  const char* const same_argument = R"(, "family_index": 0, "per_family_instance_index": 1)";
  EXPECT_THROW(compare(two("10", "10", repeated), two("1", "15", same_argument)), Error);
  EXPECT_TRUE(compare(two("10", "10", repeated), two("9", "11", repeated)).verdict().is_pass());
}

TEST_F(Programs, AProgramThatHangsIsStopped) {
  const Comparisons result = compare_programs(program({row("a", "5")}), program({}, "sleep 1000"),
                                              ".", {.seconds = 0.01}, no_progress);
  EXPECT_EQ(result.verdict().name(), "fail");
  EXPECT_THAT(result.rows.at(0).reason, HasSubstr("did not end"));
}

TEST_F(Programs, ANewBenchmarkIsNoAlarmButAFilterThatMatchesNothingIsAnError) {
  const std::string before = program({row("a", "5")});
  const std::string after = program({row("a", "5"), row("b", "5")});
  const Comparisons result = compare(before, after);
  EXPECT_TRUE(result.verdict().is_pass());
  EXPECT_EQ(result.count(Change::added), 1U);
  for (const char* filter : {"b", "c"}) EXPECT_THROW(compare(before, after, filter), Error);
  EXPECT_THROW(compare(before, "absent"), Error);
}

}  // namespace
}  // namespace shisen
