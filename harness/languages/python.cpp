// Python: the file is imported by workers/worker.py.

#include "harness/fingerprint.hpp"
#include "harness/language.hpp"
#include "harness/worker_sources.hpp"

namespace shisen {
namespace {

Built build_python(const BuildJob& job) {
  require_tool("python3", "python3");
  // The interpreter itself: the python3 on the PATH may be a wrapper that is slow to start.
  const ProgramOutput asked = run_program({{"python3", "-c", "import sys; print(sys.executable)"}});
  if (!asked.exit_status.is_success()) throw SetupError("python3 does not run: " + asked.errors);
  Built built{{.words = {std::string(trimmed(asked.output)), "-B",
                         job.scratch.add("worker.py", workers::worker_py), fs::absolute(job.source),
                         job.name},
               .environment = {"PYTHONHASHSEED=0", "PYTHONIOENCODING=utf-8:backslashreplace"},
               .max_data_bytes = data_backstop(job.options.limits)},
              job.options.limits};
  add_imports(built.fingerprint, job.source);
  return built;
}

}  // namespace

extern const Language python_language{
    .name = "python",
    .extensions = ".py",
    .build = build_python,
    .quote = [](const Board& board) { return "solution(" + as_arguments(board) + ")"; },
    .empty_solution = "def solution(m, n, board): return ''"};

}  // namespace shisen
