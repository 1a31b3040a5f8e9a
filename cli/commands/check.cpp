#include "crosscheck/check/check.hpp"

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "cli/input.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/options/outputs.hpp"
#include "cli/options/solutions.hpp"
#include "cli/present/check_report.hpp"
#include "cli/present/progress.hpp"
#include "cli/terminal.hpp"
#include "crosscheck/check/saved_failures.hpp"
#include "crosscheck/diagnosis/likely_cause.hpp"

namespace shisen::cli {
namespace {

// A board past the judge's size was saved from a run that asked for one, and this run did not.
std::vector<std::vector<Board>> read_saved(const fs::path& folder) {
  auto saved = load_failures(folder);
  const auto is_oversize = [](const Board& board) {
    return std::max(board.size().rows, board.size().cols) > judge_side;
  };
  const std::size_t skipped =
      std::erase_if(saved, [&](auto& calls) { return std::ranges::any_of(calls, is_oversize); });
  if (skipped > 0) {
    warn(fmt::format("not replayed: {} with a side over {}; --boards can give one",
                     counted(skipped, "saved failure"), judge_side));
  }
  return saved;
}

CheckResult run_with_progress(const Submission& submission, CheckOptions options) {
  ProgressBar bar("check");
  options.on_progress = [&](std::string_view stage, double share) { bar.show_part(share, stage); };
  return run_check(submission, options);
}

std::string guess_cause(const Submission& submission, const Failure& failure, const Rules& rules) {
  try {
    const auto cause = rules == judge_rules ? find_likely_cause(submission, failure) : std::nullopt;
    if (!cause) return {};
    return fmt::format("it {} (like the fault {}: the same wrong answer on {} of {})",
                       cause->fault->mistake, cause->fault->name, cause->matches,
                       counted(cause->boards, "board"));
  } catch (const Interrupted&) {
    return {};
  }
}

ExitCode run_check_command(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "one solution, such as my.cpp");
  const auto page = read_output_path(arguments, "html");
  const fs::path folder = read_failures_folder(arguments);
  CheckOptions options{
      .judge = read_judge(arguments, read_seed(arguments).value_or(default_check_seed)),
      .jobs = read_jobs(arguments),
      .seconds = arguments.decimal("duration", some_seconds),
      .saved_failures = read_saved(folder)};
  const Rules& rules = options.judge.rules;
  std::optional<BoardFile> own;
  if (const auto path = arguments.text("boards")) {
    options.own_boards = [file = &own.emplace(*path, rules)] { return file->next_chunk(); };
  }
  const Submission submission = read_solutions(arguments.operands(), arguments)[0];

  const CheckResult result = run_with_progress(submission, options);
  Findings findings{result.tally, {}, result.met_every_minimum()};
  if (result.failure) {
    findings.failures.push_back(keep_failure(*result.failure, arguments));
    findings.failures[0].likely_cause = guess_cause(submission, *result.failure, rules);
  }
  findings.interrupted = is_interrupted();

  if (arguments.has("json")) {
    print_json(check_as_json(result, options, submission, findings));
  } else {
    print("{}\n{}{}", describe_stages(result, options, folder),
          result.failure
              ? ""
              : describe_oracle_work(result.tally) + describe_slowest(result.slowest) + "\n",
          describe_verdict(findings, printable(submission.name)));
  }
  if (page) write_check_page(*page, submission.name, result, findings, rules);
  return findings.exit_code();
}

}  // namespace

Command check_command() {
  return {
      "check",
      "SOLUTION",
      "test a solution, and hand back the smallest board that breaks it",
      "SOLUTION is a .cpp, .java or .py file with the judge's signature, git:REV:PATH, or\n"
      "cmd:COMMAND for a program that reads plain boards and prints an answer line for each.\n"
      "It runs with your rights: this is not a sandbox for hostile code.",
      {{{"boards", "FILE", "your own boards, run after the examples"},
        {"seed", "S", "seed of the random stages (default: 1836)"},
        {"duration", "SECONDS", "run for this long; exits 3 if a stage then misses its minimum"},
        html_option,
        jobs_option,
        json_option},
       saving_options(),
       solution_options(),
       rules_options(),
       oracle_options()},
      {"shisen check my.cpp", "shisen check Solution.java --html why.html",
       "shisen check 'cmd:node my.js'"},
      run_check_command};
}

}  // namespace shisen::cli
