#include "cli/options/builds.hpp"

#include "base/text.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/solutions.hpp"

namespace shisen::cli {

fs::path this_program() { return fs::read_symlink("/proc/self/exe"); }

std::optional<fs::path> find_build(const fs::path& path) {
  const fs::path program = fs::absolute(fs::is_directory(path) ? path / "shisen" : path);
  if (names_a_program(path.string()) || path.extension() == ".json") return std::nullopt;
  return find_program(program);
}

SolverProgram solver_program(const fs::path& build, const std::string& solver,
                             const Arguments& arguments) {
  Launch launch{{build, "worker", solver}};
  const std::string rules = rules_flags(read_rules(arguments));
  for (const std::string_view word : split(rules, ' ')) {
    if (!word.empty()) launch.words.emplace_back(word);
  }
  Launch question = launch;
  question.words.emplace_back("--describe");
  const ProgramOutput answer = run_program(question);
  if (!answer.exit_status.is_success()) {
    throw SetupError(fmt::format("{} cannot run {}: {}", build.string(), solver,
                                 trimmed(answer.errors.substr(0, 400))));
  }
  return {{.name = solver, .identity = solver, .launch = launch, .limits = read_limits(arguments)},
          reading(build.string() + " is no build of shisen",
                  [&] { return environment_from(parse_object(answer.output)); })};
}

Program read_timed_program(const std::string& name, const Arguments& arguments) {
  if (name.starts_with("cmd:")) {
    throw UsageError(
        "a cmd: solution cannot be timed, since its calls cannot be told from its start-up and its "
        "reading");
  }
  if (names_a_program(name)) return read_program(name, arguments);
  return solver_program(this_program(), read_solution(name, arguments).name, arguments).program;
}

}  // namespace shisen::cli
