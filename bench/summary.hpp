// The result of the main job, as text.
#pragma once

#include "bench/main_job.hpp"

namespace shisen {

/// A line for each cross-check, and a table of the times.
std::string describe_steps(const MainJobResult& job);

/// The verdict, with the failures or else what to try next.
std::string describe_outcome(const MainJobResult& job);

}  // namespace shisen
