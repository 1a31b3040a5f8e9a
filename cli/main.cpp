#include <algorithm>
#include <csignal>

#include "base/interrupt.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "bench/build_info.hpp"
#include "cli/command.hpp"
#include "cli/present/json.hpp"
#include "cli/terminal.hpp"

namespace shisen::cli {
namespace {

bool mentions(const Words& words, std::string_view option) {
  const auto end = std::ranges::find(words, "--");
  return std::find(words.begin(), end, option) != end;
}

// Commands such as "study sweep" have two words.
std::size_t words_matched(const Command& command, const Words& words) {
  const auto parts = split(command.name, ' ');
  const bool matches =
      words.size() >= parts.size() && std::equal(parts.begin(), parts.end(), words.begin());
  return matches ? parts.size() : 0;
}

ExitCode dispatch(Words words) {
  const std::vector<Command> commands = all_commands();
  if (words.empty()) throw UsageError("expected a command\n\n" + overview(commands));
  if (words[0] == "--version") {
    print("shisen {}\n", build::version);
    return ExitCode::ok;
  }
  if (words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  Words names;
  for (const Command& command : commands) {
    if (const auto used = static_cast<std::ptrdiff_t>(words_matched(command, words)); used > 0) {
      return run_command(command, {words.begin() + used, words.end()});
    }
    if (!command.summary.empty()) names.emplace_back(command.name);
  }
  if (mentions(words, "--help") || mentions(words, "-h")) {
    write_out(overview(commands));
    return ExitCode::ok;
  }
  if (words[0] == "study") {
    throw UsageError("expected study sweep, study deals, study refute or study hardest");
  }
  throw UsageError(fmt::format("unknown command {}{} (shisen --help lists them)",
                               in_quotes(words[0]), suggestion(words[0], names)));
}

ExitCode report_error(const std::exception& error, const Words& words) {
  const std::string message = is_interrupted() ? "interrupted" : error.what();
  warn(message);
  if (mentions(words, "--json") && !has_written_out()) print_json_error(message);
  return is_interrupted() ? ExitCode::interrupted : ExitCode::error;
}

ExitCode run(const Words& words) {
  try {
    const ExitCode code = dispatch(words);
    flush_out();
    return code;
  } catch (const std::exception& error) {
    return report_error(error, words);
  }
}

}  // namespace

std::vector<Command> all_commands() {
  return {suite_command(),   solve_command(),   generate_command(), fuzz_command(),
          check_command(),   exhaust_command(), merge_command(),    bench_command(),
          compare_command(), report_command(),  orders_command(),   sweep_command(),
          deals_command(),   refute_command(),  hardest_command(),  export_command(),
          score_command(),   list_command(),    worker_command(),   reference_command()};
}

ExitCode run_command(const Command& command, const Words& words) {
  if (mentions(words, "--help") || mentions(words, "-h")) {
    write_out(help_for(command));
    return ExitCode::ok;
  }
  const Arguments arguments(words, command.all_options());
  if (command.operands.empty()) arguments.expect_operands(0, 0, "only options");
  return command.run(arguments);
}

}  // namespace shisen::cli

int main(int argc, char** argv) {
  // A closed pipe or a file size limit then gives a failed write, which is reported.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  shisen::catch_interrupts(static_cast<int>(shisen::cli::ExitCode::interrupted));
  try {
    const shisen::OrphanReaper reaper;
    return static_cast<int>(shisen::cli::run({argv + 1, argv + argc}));
  } catch (...) {
    return static_cast<int>(shisen::cli::ExitCode::error);  // Even the report could not be written.
  }
}
