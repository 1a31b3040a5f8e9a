// Looks at a C++ solution as the judge would, which compiles with Clang and adds a main of its own.

#include "harness/languages/cpp.hpp"

namespace shisen::cpp {
namespace {

// Nothing if Clang takes the file under the judge's standard.
std::optional<std::string> error_under(const Clang& clang, BuildJob job, Words recipe) {
  std::erase_if(job.options.cxxflags, [](const std::string& flag) {
    return !flag.starts_with("-I") && !flag.starts_with("-D");
  });
  recipe[0] = judges_standard;
  const ProgramOutput result =
      compile(job, clang.command, recipe, {"-fsyntax-only", "-w", "-ferror-limit=1"},
              {"-x", "c++", job.source});
  if (result.exit_status.is_success()) return std::nullopt;
  return first_error(job, result.errors);
}

bool has_a_library(const Clang& clang) {
  Words words = clang.command;
  words.insert(words.end(), {"-fsyntax-only", "-include", "string", "-x", "c++", "/dev/null"});
  return run_program({words}).exit_status.is_success();
}

std::optional<Warning> ask_clang(const BuildJob& job, const Built& built) {
  if (installed_clangs().empty()) {
    return Warning{"no-clang", tr("Clang is not installed, so it was not checked that the judge's "
                                  "compiler takes the file, or gives the same answers")};
  }
  const Clang& clang = installed_clangs()[0];
  if (built.compiler == clang.command && job.options.cxxflags.empty()) return std::nullopt;
  const std::optional<std::string> error = error_under(clang, job, built.recipe);
  if (!error) {
    const bool fell_back = job.options.cxx.empty() && built.compiler == usual_compiler();
    if (!fell_back) return std::nullopt;
    return Warning{"no-clang", tr("Clang {} could not build it here, so the answers are GCC's, and "
                                  "not those of the judge's compiler",
                                  clang.version)};
  }
  if (!clang.is_as_new_as_the_judges() || !has_a_library(clang)) {
    return Warning{"no-clang", tr("Clang {} is too old or incomplete to say whether the judge's "
                                  "compiler takes the file",
                                  clang.version)};
  }
  return Warning{"judge-compiler",
                 tr("the judge compiles with Clang, which rejects it: {}", *error)};
}

}  // namespace

std::vector<Warning> review(const BuildJob& job, const Built& built) {
  std::vector<Warning> warnings = built.warnings;
  if (auto rejected = ask_clang(job, built)) warnings.push_back(std::move(*rejected));
  if (auto other_files = warn_of_other_files(job, built)) warnings.push_back(*other_files);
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
