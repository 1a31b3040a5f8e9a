#include "base/table.hpp"
#include "cli/options.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/progress_bar.hpp"
#include "cli/present/reports.hpp"
#include "crosscheck/exhaust.hpp"
#include "generators/tight_boards.hpp"

namespace shisen::cli {
namespace {

constexpr int suite_samples = 8;

constexpr std::string_view next_steps = R"(Next, with shisen or ./run:
  check my.cpp                      the smallest board that breaks a solution
  compare old.cpp my.cpp            whether a change made it slower
  study deals --rows 8 --cols 18    how many classic deals are solvable
  bench my.cpp --rows 10:100:10     how its time grows with the size
  suite --verbose                   this report, with the details
  --help                            every command
)";

struct SuiteArguments : CrossCheckArguments {
  std::optional<std::uint64_t> seed;
  bool verbose = false;

  SuiteArguments() { saves_failures = false; }

  void declare(OptionTable& table) {
    table.add_flag({"verbose", "", "the full report of each step"}, verbose);
    add_seed(table, seed);
    add_jobs(table, jobs);
    add_json(table, json);
  }
};

struct StepResult {
  Report report;
  std::string summary;  ///< Shown in place of the report, if the step passed.
};

struct SuiteStep {
  std::string_view json_key;
  std::string_view title;
  std::function<StepResult()> run;
};

std::string summarise_cross_check(const Tally& tally, std::size_t solvers,
                                  std::string_view boards) {
  return fmt::format(
      "  {} solvers agreed with the oracle on {} {} ({} solvable)\n"
      "    It settled {} by search and {} by a proof; the plain oracle also answered {} of the "
      "boards\n",
      solvers, with_commas(tally.boards), boards, format_share(tally.solvable, tally.boards),
      format_share(tally.by_search, tally.boards), format_share(tally.by_proof, tally.boards),
      with_commas(tally.refereed));
}

StepResult cross_check_step(const SuiteArguments& arguments, const StreamSpec& stream,
                            std::uint64_t count, std::string_view boards) {
  const FuzzOptions options{
      .settings = arguments.settings(stream.seed), .stream = stream, .count = count};
  const std::vector<Submission> solvers = exact_solvers(arguments.rules);
  ProgressBar bar("fuzz");
  const ShardResult result = run_fuzz(solvers, options, bar);
  return {fuzz_report(result, options, arguments),
          summarise_cross_check(result.findings.tally, solvers.size(), boards)};
}

StepResult pieces_step(const SuiteArguments& arguments, int pieces,
                       std::optional<Stretch> stretch) {
  const ExhaustOptions options{
      .settings = arguments.settings(0), .stretch = stretch, .pieces = pieces};
  const std::vector<Submission> solvers = exact_solvers(arguments.rules);
  ProgressBar bar("exhaust");
  const ShardResult result = run_exhaust(solvers, options, bar);
  const Findings& findings = result.findings;
  return {{findings.verdict(), shisen::json_of(result),
           describe_oracle_work(findings.tally) + "\n" +
               describe_verdict(findings, name_subject(solvers))},
          fmt::format("  They agreed on all {} arrangements of up to {} tiles and walls{}\n",
                      with_commas(findings.tally.boards), pieces,
                      stretch ? ", spread over " + describe(stretch->size) : "")};
}

std::string summarise_bench(const BenchOutcome& outcome) {
  return fmt::format(
      "\n{} (100x100 with 26 pairs, unless the set names a side; warm cache; 95% intervals)\n{}",
      coloured("Time per board", Colour::bold), aligned(sets_table(outcome), "lr"));
}

StepResult bench_step(const SuiteArguments& arguments) {
  ProgressBar bar("bench");
  const BenchOutcome outcome = run_bench({.samples = suite_samples}, loader_for(arguments), bar);
  return {bench_report(outcome, arguments.rules), summarise_bench(outcome)};
}

std::vector<SuiteStep> suite_steps(const SuiteArguments& arguments, std::uint64_t seed) {
  const StreamSpec mixed = StreamArguments{.seed = seed}.spec(arguments.rules);
  StreamSpec full_size = mixed;
  full_size.options = {.rows = judge_side, .cols = judge_side, .pairs = letter_count};
  return {
      {"mixed", "1. Cross-check on boards of every size",
       [&, mixed] { return cross_check_step(arguments, mixed, 200'000, "boards of every size"); }},
      {"full_size", "2. Cross-check at 100x100 with 26 pairs",
       [&, full_size] {
         return cross_check_step(arguments, full_size, 10'000, "boards of 100x100");
       }},
      {"pieces", "3. Cross-check on every arrangement of a few tiles and walls",
       [&] { return pieces_step(arguments, usual_pieces, std::nullopt); }},
      {"stretched", "4. The same, spread over 100x100",
       [&, seed] {
         return pieces_step(arguments, usual_stretched_pieces,
                            Stretch{{judge_side, judge_side}, seed});
       }},
      {"bench", "5. Benchmark", [&] { return bench_step(arguments); }}};
}

Report suite(const SuiteArguments& arguments) {
  const std::uint64_t seed = arguments.seed.value_or(draw_seed());
  const auto show = [&](const std::string& text) {
    if (!arguments.json) write_out(text);
  };
  if (!arguments.verbose) {
    show(fmt::format("{} (seed {})\n", coloured("Cross-check", Colour::bold), seed));
  }
  Report whole{.json = json_header("suite", arguments.rules, seed)};
  for (const SuiteStep& step : suite_steps(arguments, seed)) {
    if (arguments.verbose) show(coloured(step.title, Colour::bold) + "\n\n");
    const auto [report, summary] = step.run();
    const Verdict verdict = report.verdict.value_or(Verdict(Evidence{}));
    whole.verdict = verdict;
    whole.json.update({{"verdict", verdict.name()}, {step.json_key, report.json}});
    show(verdict.is_pass() && !arguments.verbose ? summary : report.text + "\n");
    if (!verdict.is_pass()) return whole;
  }
  whole.text = fmt::format(
      "\n{}  Every answer was right, also while it was timed.\n{}\n{}",
      coloured("PASS", Colour::green),
      describe_coverage({fmt::format("every arrangement of up to {} pieces", usual_pieces)}),
      next_steps);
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
      .examples = {"shisen suite", "shisen suite --seed 7 --json"},
      .handler = handler_of<SuiteArguments, suite>};
}

}  // namespace shisen::cli
