#pragma once

#include <optional>

#include "harness/git.hpp"

namespace shisen {

/// The commit that the built-in solvers were built from. Nothing if that was not in a git checkout.
std::optional<Revision> build_revision();

}  // namespace shisen
