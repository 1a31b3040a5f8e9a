#include "base/table.hpp"
#include "bench/google_benchmark.hpp"
#include "cli/options.hpp"

namespace shisen::cli {
namespace {

constexpr std::string_view next_steps = R"(Next, with shisen or ./run:
  check my.cpp                      the smallest board that breaks a solution
  compare old.cpp my.cpp            whether a change made it slower
  study deals --rows 8 --cols 18    how many classic deals can be cleared
  suite --verbose                   this report, with the details
  --help                            every command
)";

std::string summarise_fuzz(const Json& run, std::string_view boards) {
  return fmt::format("  {} solvers agreed with the oracle on {} {} ({} solvable)\n",
                     run["solutions"].size(), with_commas(count_in(run, "boards")), boards,
                     format_share(count_in(run, "solvable"), count_in(run, "boards")));
}

// Solvers down, sets across.
std::string summarise_bench(const Json& run) {
  Table table{{"solver"}};
  for (const Json& set : run["sets"]) table[0].push_back(set["name"]);
  for (const Json& result : run["results"]) {
    const std::string name =
        result["solution"] == floor_name ? "(only reading it)" : result["solution"];
    auto row = std::ranges::find(table, name, [](const Words& cells) { return cells[0]; });
    if (row == table.end()) row = table.insert(row, {name});
    row->push_back(format_seconds(result["seconds_per_board"]));
  }
  return fmt::format("\n{} (100x100 with 26 pairs, unless the set names another side)\n{}",
                     coloured("Time per board", Colour::bold), aligned(table, "lr"));
}

struct SuiteStep {
  std::string_view key;
  std::string_view title;
  Command command;
  Words words;
  std::string (*summarise)(const Json&);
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
        fuzzing({"--count=200000"}),
        [](const Json& run) { return summarise_fuzz(run, "boards of every size"); }},
       {"full_size", "2. Cross-check at 100x100 with 26 pairs", fuzz_command(),
        fuzzing({"--count=10000", "--rows=100", "--cols=100", "--pairs=26"}),
        [](const Json& run) { return summarise_fuzz(run, "boards of 100x100"); }},
       {"bench", "3. Benchmark", bench_command(), {"--min-time=0.04"}, summarise_bench}}};

  const auto show = [&](const std::string& text) {
    if (!arguments.has("json")) write_out(text);
  };
  const bool is_verbose = arguments.has("verbose");
  if (!is_verbose)
    show(fmt::format("{} (random boards, seed {})\n", coloured("Cross-check", Colour::bold), seed));
  Report whole{.json = json_header("suite", judge_rules, seed)};
  for (const auto& [key, title, command, words, summarise] : steps) {
    if (is_verbose) show(coloured(title, Colour::bold) + "\n\n");
    const Report part = command.run({words, command.all_options()});
    const bool passed = part.verdict && part.verdict->is_pass();
    whole.verdict = part.verdict;
    whole.json.update({{"verdict", part.json["verdict"]}, {key, part.json}});
    show(is_verbose || !passed ? part.text + "\n" : summarise(part.json));
    if (!passed) return whole;
  }
  whole.text = fmt::format("\n{}  Every answer was right, also while it was timed.\n\n{}",
                           coloured("PASS", Colour::green), next_steps);
  return whole;
}

}  // namespace

Command suite_command() {
  return {
      .name = "suite",
      .summary = "cross-check the built-in solvers, then benchmark them; ./run does this",
      .details =
          "Gives random boards to every solver and to the backtracking oracle. If they all agree,\n"
          "it benchmarks them.",
      .options = {{{"verbose", "", "the full report of each step"},
                   seed_option,
                   jobs_option,
                   json_option}},
      .examples = {"shisen suite", "shisen suite --seed 7 --json"},
      .run = suite};
}

}  // namespace shisen::cli
