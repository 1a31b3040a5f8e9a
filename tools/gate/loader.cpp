#include "tools/gate/loader.hpp"

#include <algorithm>

#include "tools/support/text.hpp"

namespace shisen {

Submission Loader::own_solver(const std::string& solver) const {
  const Submission own = solver_of_build(fs::read_symlink("/proc/self/exe"), solver).submission;
  // Tight limits are meant for the user's solution, and not for what is timed beside it.
  Program program = *own.program;
  program.limits.call_seconds = std::max(program.limits.call_seconds, Limits().call_seconds);
  program.limits.memory_mib = std::max(program.limits.memory_mib, Limits().memory_mib);
  return own.with_program(std::move(program));
}

Submission Loader::in_own_process(const std::string& name) const {
  const SolutionName parsed = SolutionName::parse(name);
  if (parsed.is_command()) {
    throw Error(
        "a cmd: solution cannot be timed, since its start-up cannot be separated from its calls");
  }
  Submission submission = solution(parsed);
  if (submission.has_own_process) return submission;
  return own_solver(name);
}

LoadRevision Loader::revisions_of(const std::string& path) const {
  return [solution = solution, path](const Revision& revision) {
    // Messages show the short hash, and git gets the whole one.
    SolutionName name = SolutionName::in_revision(revision.short_name(), path);
    name.revision = revision.commit;
    return solution(name);
  };
}

std::string name_commit(const Revision& revision) {
  return revision.short_name() + " " + in_quotes(revision.subject, 100);
}

std::string SkippedCommit::describe() const {
  const auto lines = split(reason, '\n');
  const auto error = std::find_if(lines.begin() + 1, lines.end(),
                                  [](std::string_view line) { return contains(line, "error"); });
  const std::string start = name_commit(revision) + ": " + printable(lines[0]);
  return error == lines.end() ? start : start + " " + printable(*error);
}

}  // namespace shisen
