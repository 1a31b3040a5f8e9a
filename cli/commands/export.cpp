#include "cli/options.hpp"
#include "study/test_set.hpp"

namespace shisen::cli {
namespace {

// Null for the files of online-judge-tools.
const TestFormat* read_test_format(const Arguments& arguments) {
  std::vector<std::string_view> names{"oj"};
  std::vector<const TestFormat*> formats{nullptr};
  for (const Language* language : languages()) {
    for (const TestFormat& format : language->test_formats) {
      names.push_back(format.name);
      formats.push_back(&format);
    }
  }
  return formats[arguments.choice("as", names).value_or(0)];
}

Report export_tests(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "one folder");
  const std::string& folder = arguments.operands()[0];
  const TestFormat* format = read_test_format(arguments);
  const Words cases = export_test_set(folder, format);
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
      .options = {{{"as", "FORMAT",
                    "oj (the default), or one test file for any IDE: cpp, java or junit"},
                   json_option}},
      .examples = {"shisen export test && oj test -c ./my-program",
                   "shisen export test --as junit"},
      .run = export_tests};
}

}  // namespace shisen::cli
