#include "crosscheck/verdict.hpp"

#include <gtest/gtest.h>

namespace shisen {
namespace {

TEST(Verdict, APassNeedsAFinishedPlanWithSomethingInItAndNothingAmiss) {
  EXPECT_EQ(Verdict({.examined = 1, .complete = true}).name(), "pass");
  EXPECT_EQ(Verdict({.examined = 0, .complete = true}).name(), "incomplete");
  EXPECT_EQ(Verdict({.examined = 9}).name(), "incomplete");
  EXPECT_EQ(Verdict({.examined = 9, .undecided = 1, .complete = true}).name(), "incomplete");
  EXPECT_EQ(Verdict({.examined = 9, .complete = true, .interrupted = true}).name(), "incomplete");
}

TEST(Verdict, AFailureCountsWhateverElseHappened) {
  for (const bool complete : {false, true}) {
    const Verdict verdict(
        {.examined = 9, .failed = 1, .complete = complete, .interrupted = !complete});
    EXPECT_EQ(verdict.name(), "fail");
    EXPECT_FALSE(verdict.is_pass());
  }
}

}  // namespace
}  // namespace shisen
