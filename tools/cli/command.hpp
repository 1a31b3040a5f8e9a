// What a command is. Each has a file in commands/, which parses, calls one function and renders.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "tools/cli/arguments.hpp"
#include "tools/cli/terminal.hpp"
#include "tools/jobs/result.hpp"
#include "tools/support/output.hpp"

namespace shisen::cli {

/// A result as JSON and as text. A command that prints as it goes leaves them empty.
struct Report {
  std::optional<Verdict> verdict;  ///< Unset if nothing was judged.
  Json json;
  std::string text;
  bool has_error = false;  ///< Some of the work could not be done, and the result says which.
  /// They are written once the result is printed, so that a failed write does not lose it.
  std::vector<Output> files;
  /// Unless the result is whole and was not interrupted, no earlier file is replaced.
  bool is_whole = true;
  std::function<void()> finish;  ///< Optional. It runs after the files are written.

  /// Does nothing if the option was not given.
  void add_file(const std::optional<std::string>& path, const FileKind& kind,
                const std::function<std::string()>& content) {
    if (path) files.push_back({*path, &kind, content});
  }
};

/// The options of a command, and what runs it on the words after its name.
struct Handler {
  std::vector<Option> (*options)() = nullptr;
  Report (*run)(const Strings&) = nullptr;
};

template <typename Own>
OptionTable table_for(Own& arguments) {
  OptionTable table;
  arguments.declare(table);
  table.add_flag({"json", "", "write one JSON object instead of text"}, arguments.json);
  return table;
}

template <typename Own>
std::vector<Option> options_of() {
  Own arguments;
  return table_for(arguments).options();
}

template <typename Own, Report (*run)(const Own&)>
Report parse_and_run(const Strings& words) {
  Own arguments;
  table_for(arguments).parse(words, arguments);
  return run(arguments);
}

/// `Own` is derived from Arguments, and its `declare` binds its fields to options.
template <typename Own, Report (*run)(const Own&)>
inline constexpr Handler handler_of{options_of<Own>, parse_and_run<Own, run>};

struct Command {
  std::string_view name;
  std::string_view operands;  ///< As in the usage line. Empty if it takes none.
  std::string_view summary;   ///< One line. A command without one is left out of the help.
  std::string details;
  std::vector<std::string_view> examples;
  Handler handler;

  /// Its own options first, --help among them, and then the shared groups.
  std::map<OptionGroup, std::vector<Option>> options() const;
};

using MakeCommand = Command();
MakeCommand suite_command, solve_command, generate_command, fuzz_command, check_command,
    exhaust_command, merge_command, bench_command, compare_command, bisect_command, profile_command,
    report_command, orders_command, sweep_command, census_command, deals_command, play_command,
    refute_command, hardest_command, export_command, score_command, list_command, worker_command,
    reference_command;

/// The commands for one job.
struct CommandGroup {
  std::string_view title;
  std::vector<MakeCommand*> commands;
};

std::vector<CommandGroup> command_groups();
/// The commands that the help shows.
std::vector<Command> listed_commands();

/// The message of an error, with what to type to put it right.
std::string with_advice(const std::exception& error);
/// Prints a report, and then writes its files.
void deliver(const Report& report, bool as_json);

std::string overview();
/// Unless `in_full`, the shared options are only named.
std::string help_for(const Command& command, bool in_full);
/// The option's help, followed by its default.
std::string explain_option(const Option& option);

}  // namespace shisen::cli
