// Python: the file is imported by workers/worker.py.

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
  if (job.options.is_strategy) built.launch.words.emplace_back("strategy");
  return built;
}

Toolchain python_version(const BuildJob& /*job*/, const Built& built) {
  return {first_line_from({built.launch.words[0], "--version"})};
}

std::vector<Cost> profile_python(const BuildJob& job, const Built& built,
                                 std::span<const Board> boards) {
  const fs::path listing = job.scratch.path() / "profile";
  Launch launch = built.launch;
  launch.environment.push_back("SHISEN_PROFILE=" + listing.string());
  if (const auto problem = run_worker_to_end(launch, boards))
    throw SetupError("under cProfile, " + *problem);
  std::vector<Cost> costs;
  const std::string text = read_file(listing);
  for (const std::string_view line : split(text, '\n')) {
    const auto fields = split(line, '\t');
    if (fields.size() < 4) continue;
    const fs::path file = fields[3] == job.name ? job.source : fields[3];
    costs.push_back({std::string(fields[2]),
                     {file, leading_number(fields[1])},
                     std::stod(std::string(fields[0]))});
  }
  return costs;
}

DebugBuild debug_python(const BuildJob& job, const Built& built, const DebugOptions& /*options*/,
                        const fs::path& /*folder*/) {
  replace_file(job.scratch.path() / "shisen_debug.py", workers::shisen_debug_py);
  DebugBuild debug{.built = built};
  debug.built.launch.environment.emplace_back("SHISEN_DEBUG=1");
  debug.globals = [launch = debug.built.launch, file = job.source]() mutable {
    launch.environment.emplace_back("SHISEN_VARIABLES=1");
    return variables_in(run_program(launch).output, file);
  };
  debug.locate = [file = job.source](const Words& keys) { return lines_of(file, keys); };
  debug.stack_of = [file = job.source](const Reply& reply) {
    return lines_after("shisen frame ", reply.printed, file);
  };
  return debug;
}

std::vector<Warning> review_python(const BuildJob& /*job*/, const Built& /*built*/) {
  return {{"judge-form", tr("the judge takes only C++ and Java for this problem")}};
}

Words keep_python(const BuildJob& job, const Built& built, std::span<const TestCase> /*calls*/,
                  const fs::path& folder) {
  fs::path source = fs::absolute(job.source);
  if (job.name.starts_with("git:")) {
    source = fs::absolute(folder / "replay_source.py");
    replace_file(source, read_file(job.source));
  }
  replace_file(folder / "replay_worker.py", workers::worker_py);
  // As bytes, so that no name can end the string.
  const std::string bytes =
      join(source.string(), "", [](char c) { return fmt::format("{:02x}", std::uint8_t(c)); });
  write_script(
      folder / "replay",
      fmt::format("#!/usr/bin/env python3\nimport os\nimport "
                  "replay_worker\n\nreplay_worker.replay(os.fsdecode(bytes.fromhex('{}')))\n",
                  bytes));
  return {fs::path(built.launch.words[0]).filename(), "-m", "pdb", folder / "replay"};
}

}  // namespace

extern constexpr Language python_language{
    .name = "python",
    .extensions = ".py",
    .build = build_python,
    .quote = [](const Board& board) { return "solution(" + as_arguments(board) + ")"; },
    .empty_solution = "def solution(m, n, board): return ''",
    .has_strategies = true,
    .toolchain = python_version,
    .profile = profile_python,
    .build_debug = debug_python,
    .review = review_python,
    .keep = keep_python};

}  // namespace shisen
