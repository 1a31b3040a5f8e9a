#include "cli/options/solutions.hpp"

#include "board/text.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/terminal.hpp"
#include "crosscheck/built_in.hpp"

namespace shisen::cli {

Options solution_options() { return {}; }

std::string spell_solution(const std::string& name, const Arguments& arguments) {
  std::string text = shell_word(name);
  for (const Option& option : solution_options()) {
    for (const std::string& value : arguments.texts(option.name)) {
      text += fmt::format(" --{}{}", option.name, value.empty() ? "" : "=" + shell_word(value));
    }
  }
  return text;
}

std::vector<Contestant> read_solutions(const std::vector<std::string>& names,
                                       const Arguments& arguments) {
  const Rules rules = read_rules(arguments);
  if (names.empty()) return exact_solvers(rules);
  std::vector<Contestant> contestants;
  for (const std::string& name : names) {
    auto built_in = find_built_in(name, rules, read_oracle(arguments));
    if (!built_in) throw UsageError("there is no solver or fault named " + in_quotes(name));
    contestants.push_back(std::move(*built_in));
  }
  return contestants;
}

}  // namespace shisen::cli
