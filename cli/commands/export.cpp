#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/options/judging.hpp"
#include "cli/present/json.hpp"
#include "cli/terminal.hpp"
#include "study/score.hpp"

namespace shisen::cli {
namespace {

// All or nothing: half a test set would pass for a whole one.
void write_files(const fs::path& folder, const std::map<std::string, std::string>& files) {
  fs::create_directories(folder);
  std::vector<fs::path> written;
  try {
    for (const auto& [name, text] : files) {
      create_file(folder / name, text);
      written.push_back(folder / name);
    }
  } catch (...) {
    for (const fs::path& file : written) fs::remove(file);
    throw;
  }
}

ExitCode run_export(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "one folder");
  const fs::path folder = arguments.operands()[0];
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw UsageError(
        fmt::format("{} is not an empty folder; nothing was written", folder.string()));
  }
  Json json = json_header("export");
  std::map<std::string, std::string> files;
  for (const TestCase& test : small_test_set()) {
    const std::string name = fmt::format("{:02}-{}", files.size() / 2 + 1, test.name);
    files[name + ".in"] = write_board(test.board, Notation::plain) + "\n";
    files[name + ".out"] = test.answer + "\n";
    json["cases"].push_back(name);
  }
  write_files(folder, files);
  if (arguments.has("json")) {
    print_json(json);
  } else {
    print("Wrote {} to {}.\n", counted(files.size() / 2, "test case"), printable(folder.string()));
  }
  return ExitCode::ok;
}

}  // namespace

Command export_command() {
  return {
      "export",
      "DIR",
      "write a small test set that catches the known faults",
      "Writes NAME.in and NAME.out files, as online-judge-tools lays them out, that between them\n"
      "catch every catalogue fault that one call can show. DIR must be new or empty.",
      {{json_option}},
      {"shisen export test && oj test -c ./my-program"},
      run_export};
}

}  // namespace shisen::cli
