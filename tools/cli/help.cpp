#include <algorithm>
#include <array>
#include <map>

#include "tools/cli/command.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

std::string_view title_of(OptionGroup group) {
  constexpr std::array titles{"Options", "Rules", "Building and limits", "The oracle",
                              "Saving failures"};
  return titles.at(static_cast<std::size_t>(group));
}

std::string explain_group(OptionGroup group, const std::vector<Option>& options) {
  TextTable rows;
  for (const Option& option : options) {
    rows.push_back(
        {fmt::format("--{} {}", option.name, option.value_name), explain_option(option)});
  }
  return fmt::format("{}:\n{}\n", title_of(group), aligned(rows, "l"));
}

// The names of the options, on as many lines as they need.
TextTable name_group(OptionGroup group, const std::vector<Option>& options) {
  constexpr std::size_t line_width = 70;
  TextTable rows{{std::string(title_of(group)), ""}};
  for (const Option& option : options) {
    if (rows.back()[1].size() + option.name.size() > line_width) rows.push_back({"", ""});
    std::string& line = rows.back()[1];
    line += (line.empty() ? "--" : " --") + option.name;
  }
  return rows;
}

}  // namespace

std::map<OptionGroup, std::vector<Option>> Command::options() const {
  std::map<OptionGroup, std::vector<Option>> groups;
  for (const Option& option : handler.options()) groups[option.group].push_back(option);
  std::vector<Option>& own = groups[OptionGroup::own];
  own.push_back({"help", "", "show this help"});
  if (groups.size() > 1) own.push_back({"help-all", "", "also explain the shared options"});
  return groups;
}

std::string explain_option(const Option& option) {
  if (option.default_text.empty()) return option.help;
  return fmt::format("{} (default: {})", option.help, option.default_text);
}

std::string overview() {
  std::string commands;
  for (const auto& [title, makers] : command_groups()) {
    commands += fmt::format("{}:\n", title);
    for (MakeCommand* make : makers) {
      const Command command = make();
      if (command.summary.empty()) continue;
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

std::string help_for(const Command& command, bool in_full) {
  std::string options;
  TextTable shared;
  for (const auto& [group, members] : command.options()) {
    if (in_full || group == OptionGroup::own) {
      options += explain_group(group, members);
    } else {
      std::ranges::copy(name_group(group, members), std::back_inserter(shared));
    }
  }
  if (!shared.empty()) options += "Shared options:\n" + aligned(shared, "l") + "\n";
  return fmt::format("Usage: shisen {} {}{}[OPTIONS]\n\n{}\n\n{}Examples:\n  {}\n", command.name,
                     command.operands, command.operands.empty() ? "" : " ", command.details,
                     options, join(command.examples, "\n  "));
}

}  // namespace shisen::cli
