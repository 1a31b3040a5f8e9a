#include <fmt/format.h>

#include "base/table.hpp"
#include "cli/command.hpp"

namespace shisen::cli {

Options Command::all_options() const {
  Options all;
  for (const Options& group : options) all.insert(all.end(), group.begin(), group.end());
  all.push_back({"help", "", "show this help"});
  return all;
}

std::string overview(std::span<const Command> commands) {
  Table table("ll");
  for (const Command& command : commands) {
    if (!command.summary.empty()) {
      table.add({std::string(command.name), std::string(command.summary)});
    }
  }
  return fmt::format(
      "shisen: verification and benchmarks for Little Friends Shisen-Sho\n\n"
      "Usage: shisen COMMAND [OPTIONS]\n       shisen --version\n\nCommands:\n{}\n"
      "shisen COMMAND --help has the options and examples.\n\n"
      "Exit codes: 0 all agreed; 1 a finding; 2 an error; 3 incomplete; 130 interrupted.\n",
      table.render());
}

std::string help_for(const Command& command) {
  Table options("ll");
  for (const Option& option : command.all_options()) {
    options.add({fmt::format("--{} {}", option.name, option.value), std::string(option.help)});
  }
  std::string text = fmt::format(
      "Usage: shisen {} {}{}[OPTIONS]\n\n{}\n\nOptions:\n{}\nExamples:\n", command.name,
      command.operands, command.operands.empty() ? "" : " ", command.details, options.render());
  for (const std::string_view example : command.examples) text += fmt::format("  {}\n", example);
  return text;
}

}  // namespace shisen::cli
