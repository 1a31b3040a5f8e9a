// Python: the file is imported by workers/worker.py.

#include "tools/notation/writer.hpp"
#include "tools/runner/installed.hpp"
#include "tools/runner/languages/common.hpp"
#include "tools/runner/worker_sources.hpp"

namespace shisen {
namespace {

// Python looks only at the comments that open a file, and only in its first two lines.
bool names_its_encoding(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, bytes.find('\n', bytes.find('\n') + 1));
  for (const std::string_view line : split(head, '\n')) {
    if (!trimmed(line).empty() && !trimmed(line).starts_with('#')) return false;
    if (contains(line, "coding:") || contains(line, "coding=")) return true;
  }
  return false;
}

// In hexadecimal, so that no name can end the string.
std::string python_path(const fs::path& path) {
  const auto in_hex = [](char c) { return fmt::format("{:02x}", std::uint8_t(c)); };
  return fmt::format("os.fsdecode(bytes.fromhex('{}'))",
                     join(fs::absolute(path).string(), "", in_hex));
}

class PythonBuild final : public Build {
 public:
  explicit PythonBuild(BuildJob job) : Build(std::move(job)) {
    require_tool("python3", "python3");
    // The interpreter itself: the python3 on the PATH may be a wrapper that is slow to start.
    const ProgramOutput asked =
        run_program({{"python3", "-c", "import sys; print(sys.executable)"}});
    if (!asked.exit_status.is_success()) throw SetupError("python3 does not run: " + asked.errors);
    interpreter_ = trimmed(asked.output);

    job_.scratch->add("shisen_debug.py", workers::shisen_debug_py);
    Strings words{interpreter_,
                  "-B",
                  job_.scratch->add("worker.py", workers::worker_py),
                  job_.own_folder() / job_.source.filename(),
                  job_.scratch->add("source", source_),
                  job_.name};
    if (job_.options.is_strategy) words.emplace_back("strategy");
    program_ =
        job_.worker({.words = words,
                     .environment = {"PYTHONHASHSEED=0", "PYTHONIOENCODING=utf-8:backslashreplace"},
                     .max_data_bytes = job_.options.limits.max_data_bytes()},
                    Runtime::python);
  }

  Toolchain toolchain() const override { return {first_line_from({interpreter_, "--version"})}; }

  std::vector<Warning> review() const override {
    return {{"judge-form", tr("the judge takes only C++ and Java for this problem")}};
  }

  std::vector<Cost> profile(std::span<const Board> boards) const override {
    const fs::path listing = job_.folder() / "profile";
    Launch launch = program_.launch;
    launch.environment.push_back("SHISEN_PROFILE=" + listing.string());
    if (const auto failure = run_worker_to_end(launch, boards)) {
      throw SetupError("under cProfile, " + failure->describe());
    }
    std::vector<Cost> costs;
    const std::string text = read_file(listing);
    for (const std::string_view line : split(text, '\n')) {
      const auto fields = split(line, '\t');
      if (fields.size() < 4) continue;
      const fs::path file = fields[3] == job_.name ? job_.source : fields[3];
      costs.push_back({.function = std::string(fields[2]),
                       .place = {file, leading_number(fields[1])},
                       .amount = std::stod(std::string(fields[0]))});
    }
    return costs;
  }

  DebugBuild debug(DebugKind /*kind*/, const fs::path& /*folder*/) const override {
    Launch lister = program_.launch;
    lister.environment.emplace_back("SHISEN_VARIABLES=1");
    return debug_by_lines(job_, program_, "shisen frame ",
                          [=] { return run_program(lister).output; });
  }

  Strings keep(std::span<const ReplayedCall> /*calls*/, const fs::path& folder) const override {
    // The replay runs the user's own file, so that it sees their edits, if Python can read that.
    fs::path runs = job_.source;
    if (job_.checkout || source_ != bytes_) {
      runs = folder / "replay_source.py";
      replace_file(runs, source_);
    }
    replace_file(folder / "replay_worker.py", workers::worker_py);
    write_script(folder / "replay",
                 fmt::format("#!/usr/bin/env python3\nimport os\nimport replay_worker\n\n"
                             "replay_worker.replay({}, {})\n",
                             python_path(job_.checkout ? runs : job_.source), python_path(runs)));
    return {fs::path(interpreter_).filename(), "-m", "pdb", folder / "replay"};
  }

 private:
  std::string interpreter_;
  std::string source_ = names_its_encoding(bytes_) ? bytes_ : decode_source(bytes_);
};

std::optional<Script> python_script(const BuildJob& job) {
  if (!source_has_any(
          job, "input(,read(,readline(,readlines(,open(0,in sys.stdin,(sys.stdin,in stdin,(stdin"))
    return std::nullopt;
  return Script{.run = "python3 " + source_word(job)};
}

}  // namespace

extern constexpr Language python_language{
    .name = "python",
    .extensions = ".py",
    .build = build_as<PythonBuild>,
    .quote = [](const Board& board) { return "solution(" + as_arguments(board) + ")"; },
    .empty_solution = "def solution(m, n, board): return ''",
    .has_strategies = true,
    .as_script = python_script};

}  // namespace shisen
