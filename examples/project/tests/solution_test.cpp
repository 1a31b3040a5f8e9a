#include "tiles/solution.hpp"

#include <gtest/gtest.h>
#include <shisen/shisen.hpp>

TEST(Solution, AgreesWithTheOracle) {
  if (const auto found = shisen::find_counterexample(solution)) FAIL() << found->message;
}
