#include "cli/options.hpp"
#include "study/score.hpp"

namespace shisen::cli {
namespace {

Report export_tests(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "one folder");
  const std::string& folder = arguments.operands()[0];
  const Words cases = export_test_set(folder);
  Json json = json_header("export");
  json["cases"] = cases;
  return {.json = json,
          .text = fmt::format("Wrote {} to {}.\n", counted(cases.size(), "test case"),
                              printable(folder))};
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
      .options = {{json_option}},
      .examples = {"shisen export test && oj test -c ./my-program"},
      .run = export_tests};
}

}  // namespace shisen::cli
