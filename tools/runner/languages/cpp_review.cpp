// Looks at a C++ solution as the judge would, which compiles with Clang and adds a main of its own.

#include "tools/runner/languages/cpp.hpp"

namespace shisen::cpp {
namespace {

// Nothing if Clang takes the file under the judge's standard.
std::optional<std::string> error_under(const Clang& clang, BuildJob job, const fs::path& prelude) {
  std::erase_if(job.options.cxxflags, [](const std::string& flag) {
    return !flag.starts_with("-I") && !flag.starts_with("-D");
  });
  const Dialect dialect{clang.command, std::string(judges_standard), prelude};
  const ProgramOutput result =
      compile(job, dialect, {"-fsyntax-only", "-w", "-ferror-limit=1"}, {copy_of_source(job)});
  if (result.exit_status.is_success()) return std::nullopt;
  return first_error(job, result.errors);
}

bool has_a_library(const Clang& clang) {
  Strings words = clang.command;
  words.insert(words.end(), {"-fsyntax-only", "-include", "string", "-x", "c++", "/dev/null"});
  return run_program({words}).exit_status.is_success();
}

std::optional<Warning> ask_clang(const BuildJob& job, const Dialect& dialect) {
  if (installed_clangs().empty()) {
    return Warning{"no-clang", tr("Clang is not installed, so it was not checked that the judge's "
                                  "compiler takes the file, or gives the same answers")};
  }
  const Clang& clang = installed_clangs()[0];
  if (dialect.compiler == clang.command && job.options.cxxflags.empty()) return std::nullopt;
  const std::optional<std::string> error = error_under(clang, job, dialect.prelude);
  if (!error) {
    const bool fell_back = job.options.cxx.empty() && dialect.compiler == usual_compiler();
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

std::vector<Warning> CppBuild::review() const {
  std::vector<Warning> warnings = dialect_warnings_;
  if (auto rejected = ask_clang(job_, dialect_)) warnings.push_back(std::move(*rejected));
  append(warnings, warn_of_other_files(*this));
  const fs::path object = job_.folder() / "solution.o";
  const std::string code = read_file(object, 1 << 30);
  if (contains(code, "shisen: another signature")) {
    warnings.push_back({"judge-form", tr("its signature is not the judge's: {}",
                                         "string solution(int m, int n, vector<string> board)")});
  }
  if (contains(code, "main") && find_program("nm") &&
      contains(run_program({{"nm", object}}).output, " T main\n")) {
    warnings.push_back(
        {"judge-form",
         tr("it has a main, and the judge adds its own: remove yours before you submit")});
  }
  return warnings;
}

}  // namespace shisen::cpp
