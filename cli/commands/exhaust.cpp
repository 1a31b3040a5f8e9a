#include "crosscheck/exhaust.hpp"

#include "cli/options.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/progress_bar.hpp"

namespace shisen::cli {
namespace {

Space read_space(const Arguments& arguments) {
  const auto rows = arguments.small_whole("rows", 1, max_side);
  const auto cols = arguments.small_whole("cols", 1, max_side);
  if (!rows || !cols) throw Error("exhaust needs --rows and --cols");
  const Rules rules = read_rules(arguments);
  return {.size = {*rows, *cols},
          .layouts_only = arguments.has("layouts"),
          .max_pairs = arguments.small_whole("max-pairs", 1, max_pairs(rules)),
          .walls = !arguments.has("no-walls"),
          .rules = rules};
}

// The seed is 0 unless it is given, so that shards and a resumed run agree on it.
std::optional<Stretch> read_stretch(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("stretch");
  if (!text) {
    if (arguments.has("seed")) throw Error("--seed needs --stretch: nothing else here is random");
    return std::nullopt;
  }
  const auto sides = split(*text, 'x');
  if (sides.size() != 2)
    throw Error("--stretch: expected a size such as 100x100, not " + in_quotes(*text));
  const auto side = [](std::string_view word) {
    return static_cast<int>(parse_whole("stretch", word, 1, max_side));
  };
  return Stretch{{side(sides[0]), side(sides[1])}, read_seed(arguments, 0)};
}

std::string replay_command(const Failure& failure, const Arguments& arguments) {
  // `check` would choose Clang.
  const Language* language =
      failure.solution.starts_with("cmd:") ? nullptr : language_of(failure.solution);
  const bool chooses_compiler = language != nullptr && language->is_native && !arguments.has("cxx");
  const std::string check = "shisen check " + solution_flags(failure.solution, arguments) +
                            (chooses_compiler ? " --cxx=c++" : "") +
                            rules_flags(read_rules(arguments));
  if (!failure.saved.empty()) return check + " --boards " + shell_word(failure.saved);
  const auto quoted = [](const Board& board) { return shell_word(as_json_line(board)); };
  return fmt::format("printf '%s\\n' {} | {} --boards -", join(failure.calls, " ", quoted), check);
}

std::string text_of(const ShardResult& result, const ExhaustOptions& options) {
  const Space& space = options.space;
  const auto& [run, findings, seconds, resumed, notes, loaded] = result;
  const std::uint64_t total = run.total.value_or(0);
  std::string text = "Checked ";
  text += findings.tally.boards == total ? "all " : with_commas(findings.tally.boards) + " of the ";
  text += counted(total, space.layouts_only ? "layout" : "board") + " of " + describe(space.size);
  if (space.max_pairs) text += " with at most " + counted(*space.max_pairs, "pair");
  if (!space.walls) text += space.max_pairs ? " and no walls" : " with no walls";
  if (options.stretch) {
    text += fmt::format(", stretched to {} (seed {}),", describe(options.stretch->size),
                        options.stretch->seed);
  }
  if (run.shard.count > 1) text += fmt::format(" (shard {}/{})", run.shard.index, run.shard.count);
  text += fmt::format(" in {}{}.\nSolutions: {}\nRules: {}\n{}\n", format_seconds(seconds),
                      resumed ? " since the checkpoint" : "", list_names(run.submissions),
                      describe(space.rules), describe_sampling(space.layouts_only));
  if (findings.failures.empty()) text += describe_oracle_work(findings.tally);
  return text + "\n" + describe_notes(notes) +
         describe_verdict(findings, name_subject(run.submissions));
}

Report exhaust(const Arguments& arguments) {
  const ExhaustOptions options{read_settings(arguments, 0), read_space(arguments),
                               read_shard(arguments), arguments.text("checkpoint"),
                               read_stretch(arguments)};
  const std::vector<Submission> submissions = read_solutions(arguments);
  ProgressBar bar("exhaust");
  ShardResult result = run_exhaust(submissions, options, bar);
  for (Failure& failure : result.findings.failures) {
    failure.replay = replay_command(failure, arguments);
  }
  if (arguments.has("json")) std::ranges::for_each(result.notes, warn);
  return {result.findings.verdict(), shisen::json_of(result), text_of(result, options)};
}

}  // namespace

Command exhaust_command() {
  return {.name = "exhaust",
          .operands = "[SOLUTION...] --rows R --cols C",
          .summary = "cross-check solutions on every board of a size",
          .details =
              "Every placement of walls, empty cells and pairs, with every alphabetical order of\n"
              "the pairs. The letters themselves are picked at random. With no SOLUTION, every\n"
              "built-in solver.",
          .options = {{{"rows", "R", "rows of the boards"},
                       {"cols", "C", "columns of the boards"},
                       {"layouts", "", "only one ranking for each placement"},
                       {"max-pairs", "K", "only boards with up to K pairs"},
                       {"no-walls", "", "only boards without walls"},
                       {"stretch", "RxC",
                        "spread each board over one of this size, with empty rows and columns"},
                       {"seed", "S", "chooses those rows and columns (default: 0)"},
                       checkpoint_option,
                       shard_option,
                       jobs_option,
                       json_option},
                      rules_options(),
                      oracle_options(),
                      saving_options(),
                      solution_options()},
          .examples = {"shisen exhaust my.cpp --rows 3 --cols 3",
                       "shisen exhaust my.cpp --rows 3 --cols 3 --stretch 100x100",
                       "shisen exhaust bitmask --rows 4 --cols 4 --layouts --checkpoint 4x4.ckpt",
                       "shisen exhaust bitmask --rows 3 --cols 4 --shard 0/2 --json > 0.json"},
          .run = exhaust};
}

}  // namespace shisen::cli
