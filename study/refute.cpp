#include "study/refute.hpp"

#include "base/clock.hpp"

namespace shisen {
namespace {

std::vector<Size> sizes_with(int cells) {
  std::vector<Size> sizes;
  for (int rows = cells; rows >= 1; --rows) {
    const int cols = cells / rows;
    if (rows * cols != cells || rows > cols) continue;
    sizes.push_back({rows, cols});
    if (rows != cols) sizes.push_back({cols, rows});
  }
  return sizes;
}

}  // namespace

Refutation refute(const Submission& submission, const Judge& judge, const RefuteOptions& options) {
  const Stopwatch watch;
  Refutation result;
  bool all_decided = true;
  for (int cells = 2; cells <= options.max_cells; ++cells) {
    for (const Size size : sizes_with(cells)) {
      const EnumerationSource source({.size = size, .copies = judge.rules.copies});
      const auto show = [&](const ResumePoint& /*resume_point*/, std::uint64_t boards) {
        if (options.on_progress) options.on_progress(size, double(boards) / double(source.size()));
      };
      const RunResult run =
          run_pipeline({&source, {&submission, 1}, judge}, source.schedule(),
                       {options.jobs, options.seconds - watch.seconds(), {}, show});
      result.sizes.push_back({size, source.size(), run.tally, run.complete});
      if (!run.mismatches.empty()) result.failure = diagnose(run.mismatches[0], source, judge);
      if (!run.complete) return result;
      all_decided = all_decided && run.tally.undecided == 0;
    }
    if (all_decided) result.right_up_to_cells = cells;
  }
  return result;
}

}  // namespace shisen
