// Looks at a C++ solution as the judge would, which compiles with Clang and adds a main of its own.

#include "harness/languages/cpp.hpp"

namespace shisen::cpp {
namespace {

std::optional<fs::path> find_clang() {
  constexpr int newest = 30;
  constexpr int oldest = 10;
  auto found = find_program("clang++");
  for (int version = newest; !found && version >= oldest; --version) {
    found = find_program(fmt::format("clang++-{}", version));
  }
  return found;
}

std::optional<Warning> ask_clang(const BuildJob& job, const Built& built) {
  const auto clang = find_clang();
  if (!clang) {
    return Warning{"no-clang", tr("Clang is not installed, so it was not checked that the judge's "
                                  "compiler takes the file")};
  }
  Words words{*clang, "-fsyntax-only", "-w", "-ferror-limit=1"};
  words.insert(words.end(), built.recipe.begin(), built.recipe.end());
  for (const std::string& flag : job.options.cxxflags) {
    if (flag.starts_with("-I") || flag.starts_with("-D") || flag.starts_with("-std=")) {
      words.push_back(flag);
    }
  }
  words.insert(words.end(), {"-x", "c++", fs::absolute(job.source)});
  const std::string errors =
      replace_all(run_program({words}).errors, fs::absolute(job.source).string(), job.name);
  for (const std::string_view line : split(errors, '\n')) {
    if (contains(line, "error: ")) {
      return Warning{"judge-compiler",
                     tr("the judge compiles with Clang, which rejects it: {}", line)};
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Warning> review(const BuildJob& job, const Built& built) {
  std::vector<Warning> warnings = built.warnings;
  if (auto rejected = ask_clang(job, built)) warnings.push_back(std::move(*rejected));
  const fs::path object = job.scratch.path() / "solution.o";
  if (contains(read_file(object, 1 << 30), "shisen: another signature")) {
    warnings.push_back({"judge-form", tr("its signature is not the judge's: {}",
                                         "string solution(int m, int n, vector<string> board)")});
  }
  if (find_program("nm") && contains(run_program({{"nm", object}}).output, " T main\n")) {
    warnings.push_back(
        {"judge-form",
         tr("it has a main, and the judge adds its own: remove yours before you submit")});
  }
  return warnings;
}

}  // namespace shisen::cpp
