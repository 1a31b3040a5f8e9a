// Finds the command, runs it, and turns its report or its error into output and an exit code.

#include <algorithm>
#include <csignal>

#include "base/build_info.hpp"
#include "base/interrupt.hpp"
#include "tools/cli/command.hpp"
#include "tools/support/process.hpp"
#include "tools/support/signals.hpp"

namespace shisen::cli {
namespace {

// A finding or an interruption counts for more than an error in another part of the work.
ExitCode exit_code_of(const Report& report) {
  const ExitCode code = report.verdict ? exit_code_of(*report.verdict) : ExitCode::ok;
  if (code == ExitCode::finding || code == ExitCode::interrupted) return code;
  return report.has_error ? ExitCode::error : code;
}

std::vector<Command> all_commands() {
  std::vector<Command> all;
  for (const CommandGroup& group : command_groups()) {
    for (MakeCommand* make : group.commands) all.push_back(make());
  }
  return all;
}

// What follows "--" is no option.
bool mentions(const Strings& words, std::string_view option) {
  const auto end = std::ranges::find(words, "--");
  return std::find(words.begin(), end, option) != end;
}

Report dispatch(Strings words) {
  if (words.empty()) throw Error("expected a command\n\n" + overview());
  if (words[0] == "--version") return {.text = fmt::format("shisen {}\n", build::version)};
  if (words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const bool wants_full_help = mentions(words, "--help-all");
  const bool wants_help = wants_full_help || mentions(words, "--help") || mentions(words, "-h");
  Strings names;
  for (const Command& command : all_commands()) {
    if (!command.summary.empty()) names.emplace_back(command.name);
    // Commands such as "study sweep" have two words.
    const auto parts = split(command.name, ' ');
    const auto [unmatched, rest] = std::ranges::mismatch(parts, words);
    if (unmatched != parts.end()) continue;
    if (wants_help) return {.text = help_for(command, wants_full_help)};
    return command.handler.run({rest, words.end()});
  }
  if (wants_help) return {.text = overview()};
  if (words[0] == "study") {
    throw Error(
        "expected study sweep, study census, study deals, study play, study refute or study "
        "hardest");
  }
  throw Error(fmt::format("unknown command {}{} (shisen --help lists them)", in_quotes(words[0]),
                          suggestion(words[0], names)));
}

ExitCode run(const Strings& words) {
  const bool wants_json = mentions(words, "--json");
  try {
    const Report report = dispatch(words);
    deliver(report, wants_json);
    return exit_code_of(report);
  } catch (const std::exception& error) {
    const std::string message = is_interrupted() ? "interrupted" : with_advice(error);
    warn(message);
    const Json json{{"schema", json_schema}, {"version", build::version}, {"error", message}};
    if (wants_json && !has_written_out()) write_out(json_text(json) + "\n");
    return is_interrupted() ? ExitCode::interrupted : ExitCode::error;
  }
}

}  // namespace

std::vector<CommandGroup> command_groups() {
  return {{"The main job", {suite_command}},
          {"Check a solution",
           {check_command, fuzz_command, exhaust_command, export_command, score_command,
            solve_command, generate_command}},
          {"Track performance",
           {bench_command, compare_command, bisect_command, profile_command, hardest_command,
            report_command}},
          {"Study the game",
           {deals_command, play_command, sweep_command, census_command, refute_command,
            orders_command}},
          {"Other", {merge_command, list_command, worker_command, reference_command}}};
}

std::vector<Command> listed_commands() {
  std::vector<Command> commands = all_commands();
  std::erase_if(commands, [](const Command& command) { return command.summary.empty(); });
  return commands;
}

void deliver(const Report& report, bool as_json) {
  write_out(as_json && !report.json.is_null() ? json_text(report.json) + "\n" : report.text);
  flush_out();
  for (const Output& file : report.files) {
    if (write_output(file, report.is_whole && !is_interrupted())) continue;
    warn(tr("the run gave no whole result, so {} was left as it is", file.path));
  }
  if (report.finish) report.finish();
}

}  // namespace shisen::cli

int main(int argc, char** argv) {
  // A closed pipe or a file size limit then gives a failed write, which is reported.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  // If the caller ignores this signal, no child's exit status is kept.
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  shisen::catch_interrupts(int(shisen::ExitCode::interrupted));
  try {
    const shisen::OrphanReaper reaper;
    return int(shisen::cli::run({argv + 1, argv + argc}));
  } catch (...) {
    return int(shisen::ExitCode::error);  // Even the report could not be written.
  }
}
