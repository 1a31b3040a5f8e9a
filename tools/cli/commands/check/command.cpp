#include "tools/cli/command.hpp"

#include "base/interrupt.hpp"
#include "base/translate.hpp"
#include "tools/check/check.hpp"
#include "tools/check/watch.hpp"
#include "tools/cli/commands/check/reports.hpp"
#include "tools/cli/messages/translations.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/progress_bar.hpp"
#include "tools/fix/fix.hpp"

namespace shisen::cli {
namespace {

constexpr double max_fix_seconds = 86'400;
constexpr FileKind patch_file{"a patch"};
constexpr FileKind verdict_table_file{"a table of verdicts"};

bool locale_is_korean() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != 0) return std::string_view(value).starts_with("ko_");
  }
  return false;
}

struct CheckArguments : CrossCheckArguments {
  CheckOptions options;
  std::uint64_t seed = default_check_seed;
  std::string language = locale_is_korean() ? "ko" : "en";
  std::optional<std::string> keep_folder;
  std::optional<std::string> page;
  std::optional<std::string> csv;
  std::optional<std::string> patch;
  std::optional<double> fix_seconds;
  bool watches = false;
  bool verbose = false;

  CheckArguments() { build.follows_the_judge = true; }

  void declare(OptionTable& table) {
    table.allow_operands(1, SIZE_MAX, "a solution, such as my.cpp, or a folder of them");
    add_plan(table, options);
    add_board_file(table, "your own boards, run after the examples", options.own_boards);
    table.add({"seed", "S", "seed of the random stages"}, seed, any_seed);
    table.add({"duration", "SECONDS", "run for this long; exits 3 if that cuts the plan short"},
              options.seconds, positive_seconds);
    table.add({"fix-time", "SECONDS",
               "search this long for a small edit that makes it pass; 0 for no search",
               "60; 0 for several solutions, or with --watch"},
              fix_seconds, Decimal{0, max_fix_seconds});
    add_output(table,
               file_option("patch", "write the fix, if one is found, for patch or git apply"),
               patch, patch_file);
    table.add_text({"keep", "DIR", "leave a program there that replays a failure under a debugger"},
                   keep_folder);
    table.add_flag({"watch", "", "check again on each save"}, watches);
    table.add({"lang", "en|ko", "language of the report", "that of the locale"}, language,
              OneOf{{"en", "ko"}});
    table.add_flag({"verbose", "", "also show every stage, and how the oracle settled the boards"},
                   verbose);
    add_html(table, page);
    add_output(table, file_option("csv", "also write a row for each solution"), csv,
               verdict_table_file);
    add_cross_checking(table, *this);
  }
};

CheckResult check_with_bar(const Submission& submission, CheckOptions options, double fix_seconds,
                           std::string_view label) {
  options.settings.traces_lines = fix_seconds > 0;
  ProgressBar bar(label);
  return run_check(submission, options, bar);
}

void fix_with_bar(const Submission& submission, CheckResult& result, double seconds) {
  ProgressBar bar("fix");
  search_for_fix(submission, result, seconds, bar);
}

Report check_one(const CheckArguments& arguments, const CheckOptions& options,
                 const OnLoad& on_load) {
  const auto folder = arguments.keep_folder;
  if (folder) require_keep_folder(*folder);
  const double fix_seconds =
      arguments.fix_seconds.value_or(arguments.watches ? 0 : default_fix_seconds);
  const Submission submission = load_solution(arguments.operands[0], arguments);
  on_load(submission);
  CheckResult result = check_with_bar(submission, options, fix_seconds, "check");
  // The verdict is printed before the search begins.
  if (!arguments.json) write_out(describe_check(result, arguments.verbose));
  fix_with_bar(submission, result, fix_seconds);
  Report report{result.findings.verdict(), check_json(result), describe_search(result)};
  const Failure* failure = result.failure();
  if (failure != nullptr && failure->fix && arguments.patch) {
    const Fix& fix = *failure->fix;
    report.add_file(arguments.patch, patch_file,
                    [text = fmt::format("{}# {}\n", fix.patch, checksum_mark)] { return text; });
    if (fix.patch_folder != fs::current_path())
      warn(tr("apply the patch in {}", fix.patch_folder.string()));
  }
  report.add_file(arguments.page, page_file, [=] { return check_page(result); });
  report.add_file(arguments.csv, verdict_table_file, [=] {
    return check_csv({{{submission.name, result, "", submission.name}}}, options.settings.setup);
  });
  if (!folder || failure == nullptr) return report;
  report.finish = [submission, failed = *failure, where = *folder] {
    if (const auto command = keep_failure(submission, failed, where)) {
      warn(command->empty() ? tr("the calls are in {}/calls.txt", where)
                            : tr("to debug it: {}", join(*command, " ", shell_word)));
    }
  };
  return report;
}

Report check_many(const HandIns& hand_ins, const CheckArguments& arguments,
                  const CheckOptions& options, const OnLoad& on_load) {
  for (const char* option : {"keep", "patch"}) {
    if (arguments.has(option)) {
      throw Error(fmt::format("--{} takes one solution, not several", option));
    }
  }
  const auto load = [&](const std::string& name, const Strings& sources, bool stands_alone) {
    SolutionArguments own = static_cast<const SolutionArguments&>(arguments);
    append(own.build.sources, sources);
    own.build.stands_alone = stands_alone;
    return load_solution(name, own);
  };
  const auto check = [&](const Submission& submission, const CheckOptions& for_all) {
    on_load(submission);
    const double fix_seconds = arguments.fix_seconds.value_or(0);
    CheckResult result =
        check_with_bar(submission, for_all, fix_seconds, printable(submission.name));
    fix_with_bar(submission, result, fix_seconds);
    return result;
  };
  const auto say_now = [&](const std::string& text) {
    if (arguments.json) return;
    write_out(text);
    flush_out();
  };
  const auto on_hand_in = [&](const FolderResult& one, std::size_t number) {
    say_now(describe_hand_in(one, number, hand_ins.all.size()));
  };
  say_now(rules_line(arguments.rules) +
          tr("Each solution gets the {} plan.", name_of(options.chosen_plan())) + "\n\n");
  ProgressBar notes("check");
  const FolderResult all =
      check_all(hand_ins, options, {load, check, with_advice, on_hand_in}, notes);
  const OracleSetup setup = options.settings.setup;
  Report report{.verdict = all.verdict(),
                .json = check_json(all, setup),
                .text = describe_folder(all),
                .has_error = !std::ranges::all_of(all.entries, &CheckEntry::is_checked),
                .is_whole = all.is_whole()};
  report.add_file(arguments.csv, verdict_table_file, [=] { return check_csv(all, setup); });
  report.add_file(arguments.page, page_file, [=] { return folder_page(all, setup.rules); });
  return report;
}

Strings own_files_of(const CheckArguments& arguments) {
  Strings own_files{arguments.failures_folder};
  for (const auto& [option, value] : arguments.given) {
    if (option.names_a_file) own_files.push_back(value);
  }
  return own_files;
}

HandIns hand_ins_of(const CheckArguments& arguments) {
  return find_hand_ins(arguments.operands, own_files_of(arguments));
}

bool is_one_solution(const HandIns& hand_ins) {
  return hand_ins.all.size() == 1 && hand_ins.all[0].class_folder.empty();
}

Report check_once(const CheckArguments& arguments, const CheckOptions& options,
                  const OnLoad& on_load) {
  const HandIns hand_ins = hand_ins_of(arguments);
  return is_one_solution(hand_ins) ? check_one(arguments, options, on_load)
                                   : check_many(hand_ins, arguments, options, on_load);
}

[[noreturn]] void watch(const CheckArguments& arguments, const CheckOptions& options) {
  for (const std::string& name : arguments.operands) {
    if (!fs::exists(name)) throw Error("--watch needs files or folders, and there is no " + name);
  }
  const auto files = [&] {
    Strings all = arguments.build.sources;
    for (const HandIn& hand_in : hand_ins_of(arguments).all) append(all, hand_in.sources);
    for (const std::string& name : arguments.operands)
      append(all, files_of_project(name, own_files_of(arguments)));
    if (options.own_boards) all.push_back(*options.own_boards);
    return all;
  };
  repeat_on_each_save(files, [&](const OnLoad& on_load) {
    try {
      deliver(check_once(arguments, options, on_load), arguments.json);
    } catch (const SetupError& error) {
      warn(with_advice(error));
    }
    throw_if_interrupted();
    warn(tr("waiting for the next save; Ctrl-C stops"));
  });
}

Report check(const CheckArguments& given) {
  CheckArguments arguments = given;
  arguments.build.early_builds = arguments.options.early_builds();
  // JSON is for programs, which expect the English.
  if (arguments.language == "ko" && !arguments.json) use_translations(messages::korean_tsv);
  CheckOptions options = arguments.options;
  options.settings = arguments.settings(arguments.seed);
  options.copy_piped_boards(!arguments.watches && is_one_solution(hand_ins_of(arguments)));
  if (arguments.watches) watch(arguments, options);
  return check_once(arguments, options, [](const Submission&) {});
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .operands = "SOLUTION...",
          .summary = "test a solution: the smallest board that breaks it, the cause and the fix",
          .details = "SOLUTION is " + known_source_files() +
                     " with the judge's signature, a folder of them,\n"
                     "a CMakeLists.txt, a built .a, .so or .o, git:REV:PATH, or cmd:COMMAND for a "
                     "program\nthat reads plain boards and prints an answer line for each.\n"
                     "It runs with your permissions: this is not a sandbox for hostile code.",
          .examples = {"shisen check my.cpp", "shisen check my.cpp --patch fix.patch",
                       "shisen check Solution.java --lang ko --watch",
                       "shisen check class/ --csv marks.csv --html class.html",
                       "shisen check my-project/CMakeLists.txt", "shisen check 'cmd:node my.js'"},
          .handler = handler_of<CheckArguments, check>};
}

}  // namespace shisen::cli
