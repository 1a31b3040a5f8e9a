#include <gmock/gmock.h>

#include "solver/bitmask/play.hpp"
#include "solver/bitmask/scalar_kernel.hpp"
#include "tools/jobs/exhaust.hpp"
#include "tools/runner/built_in.hpp"

namespace shisen {
namespace {

// Misses a wall in the last cell of a window.
template <int FaultyWindow>
struct KernelWithSeamFault : bitmask::ScalarKernel {
  template <int Window>
  static bitmask::Marks classify(const char* cells) {
    bitmask::Marks marks = ScalarKernel::classify<Window>(cells);
    if (Window == FaultyWindow) marks.walls &= ~(bitmask::StripBits{1} << (Window - 1));
    return marks;
  }
};

template <int FaultyWindow>
bool passes(std::optional<Stretch> stretch) {
  const Submission faulty = function_submission("faulty", [] {
    return [](const Rows& rows) {
      return to_string(bitmask::solve_with<KernelWithSeamFault<FaultyWindow>>(rows, {}).answer);
    };
  });
  const ExhaustOptions options{.space = {.size = {2, 3}}, .stretch = stretch};
  return run_exhaust({&faulty, 1}, options).findings.verdict().is_pass();
}

TEST(Stretch, CatchesAFaultAtASeamThatSmallBoardsNeverReach) {
  EXPECT_TRUE(passes<16>({}));
  EXPECT_FALSE(passes<16>(Stretch{{5, 40}}));
  EXPECT_TRUE(passes<64>({}));
  EXPECT_FALSE(passes<64>(Stretch{{5, 100}}));
  EXPECT_TRUE(passes<0>(Stretch{{5, 100}}));
}

}  // namespace
}  // namespace shisen
