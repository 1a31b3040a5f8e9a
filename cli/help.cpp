#include "base/table.hpp"
#include "cli/command.hpp"

namespace shisen::cli {

Options Command::all_options() const {
  Options all;
  for (const Options& group : options) all.insert(all.end(), group.begin(), group.end());
  all.push_back({"help", "", "show this help"});
  return all;
}

std::vector<Command> listed_commands() {
  std::vector<Command> commands = all_commands();
  std::erase_if(commands, [](const Command& command) { return command.summary.empty(); });
  return commands;
}

std::string overview() {
  std::string commands;
  for (const auto& [title, makers] : command_groups()) {
    commands += fmt::format("{}:\n", title);
    for (MakeCommand* make : makers) {
      const Command command = make();
      if (!command.summary.empty())
        commands += fmt::format("  {:<15}{}\n", command.name, command.summary);
    }
    commands += "\n";
  }
  return fmt::format(
      "shisen: verification and benchmarks for Little Friends Shisen-Sho\n\n"
      "Usage: shisen COMMAND [OPTIONS]\n       shisen --version\n\n{}"
      "shisen COMMAND --help has the options and examples.\n\n"
      "Exit codes: 0 passed; 1 wrong or slower; 2 an error; 3 incomplete; 130 interrupted.\n",
      commands);
}

std::string help_for(const Command& command) {
  Table options;
  for (const Option& option : command.all_options()) {
    options.push_back(
        {fmt::format("--{} {}", option.name, option.value), std::string(option.help)});
  }
  return fmt::format("Usage: shisen {} {}{}[OPTIONS]\n\n{}\n\nOptions:\n{}\nExamples:\n  {}\n",
                     command.name, command.operands, command.operands.empty() ? "" : " ",
                     command.details, aligned(options, "l"), join(command.examples, "\n  "));
}

}  // namespace shisen::cli
