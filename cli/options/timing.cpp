#include "board/notation/board_file.hpp"
#include "cli/options.hpp"

namespace shisen::cli {

Options set_options() {
  return {
      {"sets", "A,B", "only these sets; see shisen list sets"},
      {"boards", "FILE", "the boards of a file, instead of the sets"},
      {"seed", "S", "generate the sets from this seed (default: 1836)"},
  };
}

Options live_options() {
  return {threshold_option,
          {"instructions", "", "count instructions under Valgrind, instead of timing"},
          {"duration", "SECONDS", "stop sampling one comparison after this long (default: 35)"}};
}

LiveOptions read_live_options(const Arguments& arguments) {
  LiveOptions options{.threshold = read_threshold(arguments),
                      .counts_instructions = arguments.has("instructions")};
  options.seconds = arguments.decimal("duration", some_seconds).value_or(options.seconds);
  return options;
}

double read_threshold(const Arguments& arguments) {
  return arguments.decimal("threshold", {0, 1000}).value_or(5) / 100;
}

std::string usual_sets(bool with_scaling) {
  Words ids;
  for (const SetRecipe& recipe : set_recipes()) {
    if (with_scaling || recipe.side == judge_side) ids.push_back(recipe.id());
  }
  return join(ids, ",");
}

std::vector<BoardSet> read_sets(const Arguments& arguments, const std::string& otherwise) {
  arguments.exclude("boards", {"sets", "seed"});
  const Rules rules = read_rules(arguments);
  if (const auto path = arguments.text("boards")) {
    return {make_set(fs::path(*path).filename(), BoardFile(*path, rules).all(), rules)};
  }
  const std::string names = arguments.text("sets").value_or(otherwise);
  std::vector<BoardSet> sets;
  for (const std::string_view name : split(names, ',')) {
    if (std::ranges::count(sets, find_recipe(name).id(), &BoardSet::name) > 0) continue;
    sets.push_back(make_set(find_recipe(name), rules, read_seed(arguments, default_bench_seed)));
  }
  return sets;
}

std::pair<Submission, Environment> solver_in_build(const fs::path& build, const std::string& solver,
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
  return {submission_of(solver, solver, {.built = {launch, read_build(arguments).limits}}),
          naming_errors(build.string() + " is no build of shisen",
                        [&] { return environment_from(parse_object(answer.output)); })};
}

Submission own_worker(const std::string& solver, const Arguments& arguments) {
  return solver_in_build(fs::read_symlink("/proc/self/exe"), solver, arguments).first;
}

Submission read_timed_program(const std::string& name, const Arguments& arguments) {
  if (name.starts_with("cmd:")) {
    throw Error(
        "a cmd: solution cannot be timed, since its start-up cannot be separated from its calls");
  }
  Submission submission = read_solution(name, arguments);
  if (submission.program) return submission;
  return own_worker(name, arguments);
}

Submission read_revision(const Revision& revision, const std::string& path,
                         const Arguments& arguments) {
  const std::string name = fmt::format("git:{}:{}", revision.commit, path);
  try {
    Submission submission = read_timed_program(name, arguments);
    submission.name = fmt::format("git:{}:{}", revision.short_name(), path);
    return submission;
  } catch (const Error& error) {
    throw Error(replace_all(replace_all(error.what(), name + ": ", ""), name, path));
  }
}

}  // namespace shisen::cli
