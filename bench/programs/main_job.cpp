// shisen_main_job: what `./run` builds and runs.

#include "bench/main_job.hpp"

#include <cstdio>

#include "base/cores.hpp"
#include "bench/summary.hpp"
#include "generators/stream.hpp"

int main() {
  using namespace shisen;
  try {
    fmt::print(stderr, "Cross-checking, then timing (a few seconds)...\n");
    const MainJobResult job = run_main_job({.seed = draw_seed(), .jobs = allotted_cores()});
    fmt::print("{}\n{}", describe_steps(job), describe_outcome(job));
    return int(std::fflush(stdout) == 0 ? exit_code_of(job.verdict()) : ExitCode::error);
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "shisen: %s\n", error.what()));
    return int(ExitCode::error);
  }
}
