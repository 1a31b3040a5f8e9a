#include "harness/language.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "harness/worker_sources.hpp"

namespace shisen {

void require_tool(const std::string& program, std::string_view package) {
  if (find_program(program)) return;
  throw SetupError(fmt::format("{} is not installed, or not on the PATH (Debian's package: {})",
                               program, package));
}

SetupError compile_error(const SourceFile& file, std::string_view message, std::string_view hint) {
  constexpr std::size_t max_lines = 60;
  std::string text = "it does not compile:";
  std::size_t shown = 0;
  for (const std::string_view line : split(trimmed(message), '\n')) {
    if (line.starts_with("In file included from <command-line>")) continue;
    if (++shown > max_lines) break;
    const std::size_t at =
        line.substr(0, 3 + file.path.string().size()).find(file.path.string() + ":");
    const bool names_file = at != std::string_view::npos;
    text += "\n" + (names_file ? file.name : "");
    text += line.substr(names_file ? at + file.path.string().size() : 0, 400);
  }
  if (shown > max_lines) text += "\n...";
  return SetupError{hint.empty() ? text : fmt::format("{}\n{}", text, hint)};
}

Built build_python(const BuildJob& job) {
  require_tool("python3", "python3");
  // The interpreter itself: the python3 on the PATH may be a wrapper that is slow to start.
  const ProgramOutput asked = run_program({{"python3", "-c", "import sys; print(sys.executable)"}});
  if (!asked.exit_status.is_success()) throw SetupError("python3 does not run: " + asked.errors);
  return {{.words = {std::string(trimmed(asked.output)), "-B",
                     job.scratch.add("worker.py", workers::worker_py), fs::absolute(job.file.path),
                     job.file.name},
           .environment = {"PYTHONHASHSEED=0", "PYTHONIOENCODING=utf-8:backslashreplace"},
           .max_data_bytes = data_backstop(job.limits)}};
}

}  // namespace shisen
