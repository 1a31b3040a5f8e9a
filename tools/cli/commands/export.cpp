#include "tools/cli/command.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/progress_bar.hpp"
#include "tools/export/test_set.hpp"

namespace shisen::cli {
namespace {

constexpr const char* online_judge_tools = "oj";

Strings test_format_names() {
  Strings names{online_judge_tools};
  for (const TestFormat& format : test_formats()) names.emplace_back(format.name);
  return names;
}

// Null for the files of online-judge-tools.
const TestFormat* find_test_format(std::string_view name) {
  const auto found = std::ranges::find(test_formats(), name, &TestFormat::name);
  return found == test_formats().end() ? nullptr : &*found;
}

struct ExportArguments : SolutionArguments {
  std::string format = online_judge_tools;
  TestSetOptions options;
  std::optional<std::string> own_boards;
  Strings against;

  ExportArguments() { build.follows_the_judge = true; }

  void declare(OptionTable& table) {
    constexpr std::uint64_t max_count = 2000;
    table.allow_operands(1, 1, "one folder");
    table.add({"as", "FORMAT", "oj, or one test file for any IDE: cpp, java, junit or python"},
              format, OneOf{test_format_names()});
    table.add({"count", "N", "how many cases", "99; in one test file, as many as fit in 100 KB"},
              options.count, WholeNumber{1, max_count});
    table.add({"seed", "S", "another seed gives other random boards"}, options.seed, any_seed);
    add_board_file(table, "your own boards, which the set must hold", own_boards);
    table.add_repeated(
        {"against", "SOLUTION", "a wrong solution that the set must catch; may be repeated"},
        against);
    add_jobs(table, options.jobs);
    add_rules(table, rules);
    add_building(table, build);
  }
};

Report export_tests(const ExportArguments& arguments) {
  const fs::path folder = arguments.operands[0];
  require_empty_folder(folder);
  TestSetOptions options = arguments.options;
  options.rules = arguments.rules;
  options.format = find_test_format(arguments.format);
  if (arguments.own_boards) options.own = read_cases(*arguments.own_boards, options.rules);
  for (const std::string& name : arguments.against) {
    options.against.push_back(load_solution(name, arguments));
  }
  ProgressBar bar("export");
  const TestCases cases = make_test_set(options, bar);
  write_test_set(folder, cases, options);

  Json json = json_header("export", options.rules, options.seed);
  std::uint64_t boards = 0;
  for (const TestCase& test : cases) {
    json["cases"].push_back(test.name);
    boards += test.turns;
  }
  json["boards"] = boards;
  const fs::path written = options.format == nullptr ? folder : folder / options.format->file_name;
  return {.json = json,
          .text = rules_line(options.rules) + fmt::format("Wrote {} to {}.\n",
                                                          counted(boards, "test case"),
                                                          printable(written.string()))};
}

}  // namespace

Command export_command() {
  return {
      .name = "export",
      .operands = "DIR",
      .summary = "write a set of tests that runs without shisen",
      .details =
          "Writes NAME.in and NAME.out files, as online-judge-tools lays them out, or one source\n"
          "file with the tests in it. DIR must be new or empty.",
      .examples = {"shisen export test && oj test -c ./my-program", "shisen export test --as junit",
                   "shisen export test --count 50 --boards mine.txt --against wrong.cpp"},
      .handler = handler_of<ExportArguments, export_tests>};
}

}  // namespace shisen::cli
