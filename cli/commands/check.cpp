#include "cli/present/check.hpp"

#include <thread>

#include "base/interrupt.hpp"
#include "base/translate.hpp"
#include "cli/messages/translations.hpp"
#include "cli/options.hpp"
#include "cli/present/progress_bar.hpp"
#include "crosscheck/check/keep.hpp"
#include "harness/fingerprint.hpp"

namespace shisen::cli {
namespace {

bool locale_is_korean() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != 0) return std::string_view(value).starts_with("ko_");
  }
  return false;
}

// JSON is for programs, which expect the English.
void choose_language(const Arguments& arguments) {
  constexpr std::array<std::string_view, 2> names{"en", "ko"};
  const std::size_t chosen = arguments.choice("lang", names).value_or(locale_is_korean() ? 1 : 0);
  if (names[chosen] == "ko" && !arguments.has("json")) use_translations(messages::korean_tsv);
}

CheckOptions read_check_options(const Arguments& arguments) {
  arguments.exclude("sanitize", {"no-sanitize"});
  CheckOptions options{
      .settings = read_settings(arguments, read_seed(arguments, default_check_seed)),
      .seconds = arguments.decimal("duration", some_seconds),
      .own_boards = read_boards_path(arguments),
      .finds_undefined = !arguments.has("no-sanitize")};
  if (const auto plan = arguments.choice("plan", plan_names)) {
    options.plan = static_cast<CheckPlan>(*plan);
  }
  return options;
}

// The operands, with each folder replaced by the source files under it.
SolutionFiles solutions_named(const Arguments& arguments) {
  SolutionFiles files;
  for (const std::string& operand : arguments.operands()) {
    std::error_code absent;
    if (fs::is_directory(operand, absent) && !find_built_in(operand)) {
      add_folder(operand, files);
    } else {
      files.solutions.push_back(operand);
    }
  }
  return files;
}

Report check_one(const Arguments& arguments, const CheckOptions& options) {
  const auto page = read_output_path(arguments, "html", page_file);
  const auto folder = arguments.text("keep");
  if (folder) require_keep_folder(*folder);
  ProgressBar bar("check");
  const Submission submission = read_solution_to_check(arguments.operands()[0], arguments);
  const CheckResult result = run_check(submission, options, bar);
  const auto write_files = [=] {
    if (page) write_check_page(*page, result);
    if (!folder || result.findings.failures.empty()) return;
    flush_out();
    const Words command = keep_failure(submission, result.findings.failures[0], *folder);
    warn(command.empty() ? tr("the calls are in {}/calls.txt", *folder)
                         : tr("to debug it: {}", join(command, " ", shell_word)));
  };
  return {result.findings.verdict(), check_json(result),
          describe_check(result, arguments.has("verbose")), write_files};
}

// A file without the function is no error if it is a part of another solution.
void skip_parts(std::vector<CheckEntry>& entries, const std::map<fs::path, std::string>& used_by,
                std::vector<SkippedFile>& skipped) {
  std::erase_if(entries, [&](const CheckEntry& entry) {
    std::error_code absent;
    const auto user = used_by.find(fs::canonical(entry.solution, absent));
    if (!entry.has_no_solution || user == used_by.end()) return false;
    skipped.push_back({entry.solution, tr("it is a part of {}", user->second)});
    return true;
  });
}

Report report_on(const std::vector<CheckEntry>& entries, const std::vector<SkippedFile>& skipped,
                 const Judge& judge) {
  Evidence evidence{.examined = entries.size(), .complete = true, .interrupted = is_interrupted()};
  Report report{.json = json_header("check", judge.rules, judge.sample_seed),
                .text = tabulate_checks(entries, skipped)};
  Json results = Json::array();
  for (const auto& [name, result, error, has_no_solution] : entries) {
    evidence.failed += result ? result->findings.failures.size() : 0;
    evidence.complete = evidence.complete && result && result->findings.verdict().is_pass();
    report.has_error = report.has_error || !result;
    results.push_back(result ? check_json(*result) : Json{{"solution", name}, {"error", error}});
  }
  report.verdict = Verdict(evidence);
  report.json.update(
      {{"verdict", report.verdict->name()}, {"results", results}, {"skipped", Json::array()}});
  for (const auto& [file, why] : skipped) {
    report.json["skipped"].push_back({{"file", file}, {"why", why}});
  }
  return report;
}

Report check_many(SolutionFiles files, const Arguments& arguments, const CheckOptions& options) {
  for (const char* option : {"html", "keep"}) {
    if (arguments.has(option)) {
      throw Error(fmt::format("--{} takes one solution, not several", option));
    }
  }
  read_build(arguments);
  std::vector<CheckEntry> entries;
  std::map<fs::path, std::string> used_by;
  for (const std::string& name : files.solutions) {
    if (is_interrupted()) break;
    CheckEntry& entry = entries.emplace_back(CheckEntry{name});
    try {
      ProgressBar bar(printable(name));
      const Submission submission = read_solution_to_check(name, arguments);
      entry.result = run_check(submission, options, bar);
      if (!submission.program) continue;
      for (const fs::path& file : files_used_by(*submission.program)) used_by.emplace(file, name);
    } catch (const std::exception& error) {
      entry.error = is_interrupted() ? "interrupted" : with_advice(error);
      const auto* ours = dynamic_cast<const Error*>(&error);
      entry.has_no_solution = ours != nullptr && ours->topic() == "script";
    }
  }
  skip_parts(entries, used_by, files.skipped);
  return report_on(entries, files.skipped, options.settings.judge);
}

Report check_once(const Arguments& arguments, const CheckOptions& options) {
  const SolutionFiles files = solutions_named(arguments);
  const bool is_one = files.solutions.size() == 1 && files.solutions == arguments.operands();
  return is_one ? check_one(arguments, options) : check_many(files, arguments, options);
}

// When each file that the command names was last written.
std::map<std::string, fs::file_time_type> times_of_saving(const Arguments& arguments) {
  std::map<std::string, fs::file_time_type> times;
  for (const Words& files : {solutions_named(arguments).solutions, arguments.texts("source"),
                             arguments.texts("boards")}) {
    std::error_code absent;
    for (const std::string& file : files) times[file] = fs::last_write_time(file, absent);
  }
  return times;
}

[[noreturn]] void watch(const Arguments& arguments, const CheckOptions& options) {
  for (const std::string& name : arguments.operands()) {
    if (!fs::exists(name)) throw Error("--watch needs files or folders, and there is no " + name);
  }
  while (true) {
    const auto checked = times_of_saving(arguments);
    try {
      deliver(check_once(arguments, options), arguments.has("json"));
    } catch (const SetupError& error) {
      warn(with_advice(error));
    }
    throw_if_interrupted();
    warn(tr("waiting for the next save; Ctrl-C stops"));
    // An editor may save in several steps, so the files must have come to rest.
    for (auto before = checked;; throw_if_interrupted()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
      const auto now = times_of_saving(arguments);
      if (now != checked && now == before) break;
      before = now;
    }
  }
}

Report check(const Arguments& arguments) {
  arguments.expect_operands(1, endless, "a solution, such as my.cpp, or a folder of them");
  choose_language(arguments);
  const CheckOptions options = read_check_options(arguments);
  if (arguments.has("watch")) watch(arguments, options);
  return check_once(arguments, options);
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .operands = "SOLUTION...",
      .summary = "test a solution: the smallest board that breaks it, the cause and the line",
      .details = "SOLUTION is " + known_source_files() +
                 " with the judge's signature, a folder of them, git:REV:PATH,\n"
                 "or cmd:COMMAND for a program that reads plain boards and prints an answer line "
                 "for each.\n"
                 "It runs with your permissions: this is not a sandbox for hostile code.",
      .options = {{{"plan", "NAME", "quick, standard or thorough (default: standard)"},
                   {"boards", "FILE", "your own boards, run after the examples"},
                   {"seed", "S", "seed of the random stages (default: 1836)"},
                   {"duration", "SECONDS",
                    "run for this long; exits 3 if that cuts the plan short"},
                   {"no-sanitize", "", "do not look for undefined behaviour in C++"},
                   {"keep", "DIR", "leave a program there that replays a failure under a debugger"},
                   {"watch", "", "check again on each save"},
                   {"lang", "en|ko", "language of the report (default: that of the locale)"},
                   {"verbose", "", "also show every stage, and how the oracle settled the boards"},
                   html_option,
                   jobs_option,
                   json_option},
                  saving_options(),
                  solution_options(),
                  rules_options(),
                  oracle_options()},
      .examples = {"shisen check my.cpp", "shisen check Solution.java --lang ko --watch",
                   "shisen check solutions/", "shisen check 'cmd:node my.js'"},
      .run = check};
}

}  // namespace shisen::cli
