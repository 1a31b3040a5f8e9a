#include "cli/options.hpp"

namespace shisen::cli {
namespace {

struct SuiteStep {
  std::string_view key;
  std::string_view title;
  Command command;
  Words words;
};

Report suite(const Arguments& arguments) {
  const std::uint64_t seed = read_seed(arguments);
  const auto fuzzing = [&](Words words) {
    words.insert(words.end(), {"--seed", std::to_string(seed), "--jobs",
                               std::to_string(read_jobs(arguments)), "--no-save"});
    return words;
  };
  const std::array<SuiteStep, 3> steps{
      {{"mixed", "1. Cross-check on boards of every size", fuzz_command(),
        fuzzing({"--count=200000"})},
       {"full_size", "2. Cross-check at 100x100 with 26 pairs", fuzz_command(),
        fuzzing({"--count=10000", "--rows=100", "--cols=100", "--pairs=26"})},
       {"bench", "3. Benchmark", bench_command()}}};

  Report whole{.json = json_header("suite", judge_rules, seed)};
  for (const auto& [key, title, command, words] : steps) {
    if (whole.verdict && !whole.verdict->is_pass()) break;
    if (!arguments.has("json")) print("{}\n\n", coloured(title, Colour::bold));
    const Report part = command.run({words, command.all_options()});
    whole.verdict = part.verdict;
    whole.json.update({{"verdict", part.json["verdict"]}, {key, part.json}});
    if (!arguments.has("json")) print("{}\n", part.text);
  }
  return whole;
}

}  // namespace

Command suite_command() {
  return {
      .name = "suite",
      .summary = "the main job: cross-check the solvers, then benchmark 100x100",
      .details =
          "Feeds random boards to every solver and the backtracking oracle. If they all agree,\n"
          "it goes on to benchmark them.",
      .options = {{seed_option, jobs_option, json_option}},
      .examples = {"shisen suite", "shisen suite --seed 7 --json"},
      .run = suite};
}

}  // namespace shisen::cli
