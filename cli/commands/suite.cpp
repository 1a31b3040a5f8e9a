#include "cli/commands/reports.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/terminal.hpp"

namespace shisen::cli {
namespace {

constexpr std::uint64_t mixed_boards = 200'000;
constexpr std::uint64_t full_size_boards = 10'000;

Arguments arguments_for(const Command& command, const std::vector<std::string>& words) {
  return {words, command.all_options()};
}

ExitCode run_suite(const Arguments& arguments) {
  const std::uint64_t seed = read_or_draw_seed(arguments);
  const std::string jobs = std::to_string(read_jobs(arguments));
  const auto cross_check = [&](std::uint64_t count, std::vector<std::string> words) {
    words.insert(words.end(), {"--seed", std::to_string(seed), "--count", std::to_string(count),
                               "--jobs", jobs, "--no-save"});
    return fuzz_report(arguments_for(fuzz_command(), words));
  };

  Json json = json_header("suite", judge_rules, seed);
  ExitCode code = ExitCode::ok;
  const auto step = [&](std::string_view key, std::string_view title, const auto& run) {
    if (code != ExitCode::ok) return;
    if (!arguments.has("json")) print("{}\n\n", coloured(title, Colour::bold));
    const Report report = run();
    code = report.code;
    json["verdict"] = report.json["verdict"];
    json[key] = report.json;
    if (!arguments.has("json")) print("{}\n", report.text);
  };
  step("mixed", "1. Cross-check on boards of every size",
       [&] { return cross_check(mixed_boards, {}); });
  step("full_size", "2. Cross-check at 100x100 with 26 pairs", [&] {
    return cross_check(full_size_boards, {"--rows", "100", "--cols", "100", "--pairs", "26"});
  });
  step("bench", "3. Benchmark", [] { return bench_report(arguments_for(bench_command(), {})); });
  if (arguments.has("json")) print_json(json);
  return code;
}

}  // namespace

ExitCode deliver(const Report& report, const Arguments& arguments) {
  write_out(arguments.has("json") ? json_text(report.json) + "\n" : report.text);
  return report.code;
}

Command suite_command() {
  return {"suite",
          "",
          "the main job: cross-check the solvers, then benchmark 100x100",
          "Feeds random boards to every solver and the backtracking oracle. If they all agree, it\n"
          "goes on to benchmark them.",
          {{seed_option, jobs_option, json_option}},
          {"shisen suite", "shisen suite --seed 7 --json"},
          run_suite};
}

}  // namespace shisen::cli
