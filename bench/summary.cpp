#include "bench/summary.hpp"

#include "bench/floor.hpp"

namespace shisen {
namespace {

constexpr std::string_view next_steps = R"(Next, with ./run or shisen:
  check my.cpp                      the smallest board that breaks a solution, and the fix
  compare old.cpp my.cpp            whether a change made it slower
  study deals --rows 8 --cols 18    how many classic deals are solvable
  --help                            every command
)";

std::string describe_cross_checks(const MainJobResult& job) {
  std::string text =
      fmt::format("{}: every greedy solver against the backtracking oracle (seed {})\n",
                  coloured("Cross-check", Colour::bold), job.options.seed);
  for (const CrossCheckStep& step : job.steps) {
    const Tally& tally = step.result.tally;
    if (!step.result.verdict().is_pass()) continue;
    text += fmt::format("  agreed on {}{} {} ({} solvable)\n", step.stream ? "" : "all ",
                        with_commas(tally.boards), step.boards,
                        format_share(tally.solvable, tally.boards));
  }
  return text;
}

// Solvers down, and sets across.
std::string describe_times(const SolverTimes& times) {
  const auto line = [](std::string_view name) { return fmt::format("\n  {:<17}", name); };
  const auto cell = [](std::string_view text) { return fmt::format("{:>14}", text); };
  std::string text =
      fmt::format("{}: time for one 100x100 board with 26 pairs (Google Benchmark, median of {})",
                  coloured("Benchmark", Colour::bold), repetitions);
  text += line("solver");
  for (const BoardSet& set : times.sets) text += cell(set.name);
  const std::size_t solvers = times.rows.size() / times.sets.size();
  for (std::size_t solver = 0; solver < solvers; ++solver) {
    const std::string& name = times.rows[solver].solver;
    text += line(name == floor_name ? "(only reading it)" : name);
    for (std::size_t row = solver; row < times.rows.size(); row += solvers) {
      text += cell(format_seconds(times.rows[row].median));
    }
  }
  return text + "\n";
}

std::string describe_failure(const ShrunkFailure& failure) {
  return fmt::format("{}: {} {}", failure.solution, name_of(failure.kind), describe(failure));
}

}  // namespace

std::string describe_steps(const MainJobResult& job) {
  const bool has_times = job.times && job.times->verdict().is_pass();
  return describe_cross_checks(job) + (has_times ? "\n" + describe_times(*job.times) : "");
}

std::string describe_outcome(const MainJobResult& job) {
  const Verdict verdict = job.verdict();
  const std::string label = verdict_label(verdict) + "  ";
  if (verdict.is_pass()) {
    return fmt::format("{}Every answer was right, also while it was timed.\n\n{}", label,
                       next_steps);
  }
  if (!verdict.is_fail()) return label + "The last step did not finish.\n";
  const auto& failures = job.times ? job.times->failures : job.steps.back().result.failures;
  return label + join(failures, "\n      ", describe_failure) + "\n";
}

}  // namespace shisen
