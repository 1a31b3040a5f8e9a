#include "solver/bitmask/bitmask.hpp"
#include "solver/bitmask/play.hpp"
#include "solver/bitmask/scalar_kernel.hpp"

namespace shisen::bitmask {

Solved solve_scalar(const Rows& rows, const Rules& rules) {
  return solve_with<ScalarKernel>(rows, rules);
}

}  // namespace shisen::bitmask
