#include <set>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "bench/regression/instructions.hpp"
#include "bench/regression/result_file.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/builds.hpp"
#include "cli/options/judging.hpp"
#include "cli/options/sets.hpp"
#include "cli/options/solutions.hpp"
#include "cli/present/comparison.hpp"
#include "cli/present/progress.hpp"
#include "cli/terminal.hpp"
#include "harness/built_in.hpp"

namespace shisen::cli {
namespace {

bool names_results(const std::string& name, const Rules& rules) {
  if (names_a_program(name) || find_built_in(name, rules) || find_build(name)) return false;
  return fs::exists(name) || name.ends_with(".json");
}

Results read_results(const fs::path& path) {
  std::set<fs::path> files{path};
  if (fs::is_directory(path)) {
    files.clear();
    for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
      if (entry.path().extension() == ".json") files.insert(entry.path());
    }
    if (files.empty()) {
      throw UsageError(path.string() + " holds neither a shisen program nor .json files");
    }
  }
  Results results;
  for (const fs::path& file : files) {
    reading(file, [&] { results.add_file(read_file(file, max_record_bytes)); });
  }
  return results;
}

// One side of a live comparison: a solution, or some solvers of a build.
struct Side {
  std::vector<Program> programs;
  std::string build;
};

Side read_side(const std::string& name, const Words& solvers, const Arguments& arguments) {
  const auto build = find_built_in(name, read_rules(arguments)) ? std::nullopt : find_build(name);
  if (!build) return {std::vector(solvers.size(), read_timed_program(name, arguments))};
  Side side;
  for (const std::string& solver : solvers) {
    auto [program, environment] = solver_program(*build, solver, arguments);
    program.name = fmt::format("{} of {}", solver, name);
    side.programs.push_back(program);
    side.build = environment.build();
  }
  return side;
}

class LiveComparison {
 public:
  explicit LiveComparison(const Arguments& arguments)
      : arguments_(arguments),
        seconds_(arguments.decimal("duration", some_seconds).value_or(LiveOptions().seconds)),
        sets_(read_sets(arguments, /*with_scaling=*/false)) {
    Words solvers = arguments.texts("solver");
    if (solvers.empty()) solvers.emplace_back(default_solver_name(read_rules(arguments)));
    for (const int side : {0, 1}) {
      sides_[side] = read_side(arguments.operands()[side], solvers, arguments);
    }
    const bool has_build = !sides_[0].build.empty() || !sides_[1].build.empty();
    if (arguments.has("solver") && !has_build) {
      throw UsageError("--solver is for comparing two builds of shisen");
    }
    for (std::size_t i = 0; i < solvers.size(); ++i) {
      pairs_.push_back({has_build ? solvers[i] + "/" : "", submission_of(sides_[0].programs[i]),
                        submission_of(sides_[1].programs[i])});
    }
  }

  void fill(ComparisonReport& report) const {
    try {
      report.comparisons =
          report.counts_instructions ? count(report.threshold) : time(report.threshold);
    } catch (const WrongWhileTimed& wrong) {
      report.failure = {diagnose(wrong, read_rules(arguments_))};
    }
    if (!sides_[0].build.empty() && !sides_[1].build.empty()) {
      note_difference(report.comparisons, "builds", sides_[0].build, sides_[1].build);
    }
  }

 private:
  Comparisons time(double threshold) const {
    ProgressBar bar("compare");
    const Stopwatch watch;
    const auto show = [&](int round, std::size_t open) {
      bar.show_part(watch.seconds() / seconds_, fmt::format("round {}, {} undecided", round, open));
    };
    return compare_live(pairs_, sets_, {threshold, seconds_, show});
  }

  Comparisons count(double threshold) const {
    ProgressBar bar("compare");
    Comparisons result;
    for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
      for (const BoardSet& set : sets_) {
        bar.show_steps(result.rows.size(), pairs_.size() * sets_.size());
        const std::size_t boards = common_pass_size(pairs_[pair], set).boards;
        std::array<double, 2> counts{};
        for_each_in_parallel(2, 2, [&](std::size_t side) {
          counts[side] = count_instructions(sides_[side].programs[pair], set, boards);
        });
        result.rows.push_back(
            compare_counts(pairs_[pair].label + set.name, counts[0], counts[1], threshold));
        note_fewer_boards(result, result.rows.back().name, boards, set);
      }
    }
    return result;
  }

  const Arguments& arguments_;
  double seconds_;
  std::vector<BoardSet> sets_;
  std::array<Side, 2> sides_;
  std::vector<ComparedPair> pairs_;
};

ExitCode run_compare(const Arguments& arguments) {
  arguments.expect_operands(2, 2, "OLD and NEW");
  arguments.exclude("json", {"markdown"});
  const Rules rules = read_rules(arguments);
  ComparisonReport report{arguments.operands()[0], arguments.operands()[1],
                          read_threshold(arguments), arguments.has("instructions")};
  const bool from_files = names_results(report.old_name, rules);
  if (from_files != names_results(report.new_name, rules)) {
    throw UsageError(fmt::format("{} is a result file, and can only be compared with another",
                                 from_files ? report.old_name : report.new_name));
  }
  if (from_files) {
    for (const char* option : {"instructions", "sets", "boards", "seed", "solver", "duration"}) {
      if (arguments.has(option)) {
        throw UsageError(fmt::format("--{} does not apply to result files", option));
      }
    }
    const Results old_results = read_results(report.old_name);
    report.comparisons =
        compare_results(old_results, read_results(report.new_name), report.threshold);
  } else {
    LiveComparison(arguments).fill(report);
  }

  if (arguments.has("json")) {
    Json json =
        json_header("compare", rules,
                    from_files ? std::nullopt
                               : std::optional(read_seed(arguments).value_or(default_bench_seed)));
    report.add_to(json);
    print_json(json);
  } else {
    write_out(arguments.has("markdown") ? report.as_markdown() : report.as_text());
  }
  return report.exit_code();
}

}  // namespace

Command compare_command() {
  return {
      "compare",
      "OLD NEW",
      "say whether NEW is slower than OLD: a performance gate",
      "OLD and NEW are two solutions, two builds of shisen, or two result files of bench --out.\n"
      "Exits 1 if NEW is wrong, or slower both significantly and by more than the threshold; 0 if\n"
      "such a slowdown is ruled out; and 3 if the machine is too noisy to say.",
      {{threshold_option,
        {"instructions", "", "count instructions under Valgrind, instead of timing"},
        {"duration", "SECONDS", "stop sampling after this long (default: 35)"},
        {"solver", "NAME", "which solver of two builds (default: bitmask); may be repeated", true},
        {"markdown", "", "write a comment for a pull request"},
        json_option},
       set_options(),
       rules_options(),
       solution_options()},
      {"shisen compare git:main:src/my.cpp src/my.cpp",
       "shisen compare old.cpp new.cpp --instructions --threshold 1",
       "shisen compare old.json new.json --markdown"},
      run_compare};
}

}  // namespace shisen::cli
