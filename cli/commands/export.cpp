#include "cli/options.hpp"
#include "study/score.hpp"

namespace shisen::cli {
namespace {

constexpr const char* online_judge_tools = "oj";

Strings test_format_names() {
  Strings names{online_judge_tools};
  for (const Language* language : languages()) {
    for (const TestFormat& format : language->test_formats) names.emplace_back(format.name);
  }
  return names;
}

// Null for the files of online-judge-tools.
const TestFormat* find_test_format(std::string_view name) {
  for (const Language* language : languages()) {
    for (const TestFormat& format : language->test_formats) {
      if (format.name == name) return &format;
    }
  }
  return nullptr;
}

struct ExportArguments : Arguments {
  std::string format = online_judge_tools;

  void declare(OptionTable& table) {
    table.allow_operands(1, 1, "one folder");
    table.add({"as", "FORMAT", "oj, or one test file for any IDE: cpp, java or junit"}, format,
              OneOf{test_format_names()});
    add_json(table, json);
  }
};

Report export_tests(const ExportArguments& arguments) {
  const std::string& folder = arguments.operands[0];
  const TestFormat* format = find_test_format(arguments.format);
  const Strings cases = export_test_set(folder, format);
  const std::string written =
      format == nullptr ? folder : (fs::path(folder) / format->file_name).string();
  Json json = json_header("export");
  json["cases"] = cases;
  return {.json = json,
          .text = fmt::format("Wrote {} to {}.\n", counted(cases.size(), "test case"),
                              printable(written))};
}

}  // namespace

Command export_command() {
  return {
      .name = "export",
      .operands = "DIR",
      .summary = "write a small test set that catches the known faults",
      .details =
          "Writes NAME.in and NAME.out files, as online-judge-tools lays them out, that between\n"
          "them catch every catalogue fault that one call can show. DIR must be new or empty.",
      .examples = {"shisen export test && oj test -c ./my-program",
                   "shisen export test --as junit"},
      .handler = handler_of<ExportArguments, export_tests>};
}

}  // namespace shisen::cli
