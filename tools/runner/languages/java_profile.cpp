// Profiles Java with the JDK's Flight Recorder.

#include "tools/runner/installed.hpp"
#include "tools/runner/languages/common.hpp"

namespace shisen {
namespace {

// A sample is taken about once a millisecond, so the boards are repeated to get enough of them.
constexpr std::size_t profiled_cells = 60'000'000;

constexpr std::string_view recorder_settings = R"(<?xml version="1.0" encoding="UTF-8"?>
<configuration version="2.0"><event name="jdk.ExecutionSample">
<setting name="enabled">true</setting><setting name="period">1 ms</setting>
</event></configuration>
)";

bool is_users_frame(std::string_view frame) {
  for (const std::string_view owner :
       {"java.", "jdk.", "sun.", "com.sun.", "shisen.ShisenWorker", "shisen.ShisenChannel"}) {
    if (frame.starts_with(owner)) return false;
  }
  return contains(frame, ") line: ");
}

// The file of a class, among those that were compiled with the solution.
fs::path file_of(std::string_view method, const Build& build) {
  const auto parts = split(method, '.');
  const std::string_view owner =
      split(parts[parts.size() - std::min<std::size_t>(parts.size(), 2)], '$')[0];
  for (const fs::path& file : build.other_sources()) {
    if (file.stem() == owner) return file;
  }
  return build.job().source;
}

// Each sample has a stack of frames such as "Solution.walk(int, int) line: 12", innermost first.
std::vector<Cost> costs_in(std::string_view samples, const Build& build) {
  std::vector<Cost> costs;
  bool is_placed = true;
  for (const std::string_view line : split(samples, '\n')) {
    const std::string_view frame = trimmed(line);
    if (frame.starts_with("stackTrace")) is_placed = false;
    if (is_placed || !is_users_frame(frame)) continue;
    const std::string_view method = frame.substr(0, frame.find('('));
    costs.push_back({std::string(method),
                     {file_of(method, build), leading_number(frame.substr(frame.rfind(' ') + 1))},
                     1});
    is_placed = true;
  }
  return costs;
}

}  // namespace

std::vector<Cost> profile_java(const Build& build, std::span<const Board> boards) {
  const fs::path beside_java =
      fs::canonical(find_program("java").value_or("")).parent_path() / "jfr";
  const std::string jfr = fs::exists(beside_java) ? beside_java.string() : "jfr";
  require_tool(jfr, "default-jdk-headless");
  replace_file(build.job().folder() / "samples.jfc", recorder_settings);
  Launch launch = build.program().launch;
  launch.words.insert(launch.words.begin() + 1,
                      {"-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints",
                       "-XX:StartFlightRecording=settings=samples.jfc,filename=samples.jfr"});
  // Few boards mean a slow solution, which needs no repeats.
  std::vector<Board> calls(boards.begin(), boards.end());
  std::size_t cells = 0;
  for (const Board& board : boards) cells += board.size().area();
  const std::size_t repeats = std::min(profiled_cells / cells, boards.size());
  for (std::size_t i = 1; i < repeats; ++i) calls.insert(calls.end(), boards.begin(), boards.end());
  if (const auto problem = run_worker_to_end(launch, calls)) {
    throw SetupError("under the Flight Recorder, " + problem->describe());
  }
  const ProgramOutput printed =
      run_program({{jfr, "-J-Dfile.encoding=UTF-8", "print", "--events", "jdk.ExecutionSample",
                    "--stack-depth", "32", build.job().folder() / "samples.jfr"},
                   build.program().launch.environment});
  if (!printed.exit_status.is_success()) throw SetupError("jfr: " + printed.errors);
  return costs_in(printed.output, build);
}

}  // namespace shisen
