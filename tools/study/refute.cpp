#include "tools/study/refute.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "tools/diagnosis/examiner.hpp"

namespace shisen {
namespace {

// The squarest first.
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

Json json_of(const RefutationRow& row) {
  return {{"rows", row.size.rows},
          {"cols", row.size.cols},
          {"boards", row.boards_tried},
          {"total", row.total},
          {"wrong_on", row.wrong_on ? Json(as_slashes(*row.wrong_on)) : Json()}};
}

Refutation refute(const Submission& submission, const RunSettings& settings, int max_cells,
                  double seconds, Progress& progress) {
  const Stopwatch watch;
  Refutation result;
  Findings& findings = result.findings;
  const auto passes = [&](Size size) {
    const Source source = enumeration_source({.size = size, .rules = settings.setup.rules});
    const auto show = [&](const ResumePoint<Tally>& /*passed*/, std::uint64_t boards) {
      progress.show_part(double(boards) / double(source.size), describe(size));
    };
    const auto run = run_pipeline(
        cross_check_of({&submission, 1}, source, settings.setup), enumeration_schedule(source),
        {.jobs = settings.jobs, .seconds = seconds - watch.seconds(), .on_progress = show});
    findings.tally += run.tally;
    result.rows.push_back({size, run.tally.boards, source.size});
    for (const Mismatch& mismatch : run.findings) {
      findings.failures.push_back(
          investigate({&submission, 1}, mismatch, source, settings, progress));
      result.rows.back().wrong_on = findings.failures[0].calls.back();
    }
    return run.complete;
  };
  for (int cells = 2; cells <= max_cells; ++cells) {
    if (!std::ranges::all_of(sizes_with(cells), passes)) break;
    if (findings.tally.undecided == 0) result.right_up_to_cells = cells;
  }
  findings.complete = result.right_up_to_cells == max_cells;
  findings.interrupted = is_interrupted();
  return result;
}

}  // namespace shisen
