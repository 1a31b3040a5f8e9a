#include "crosscheck/fuzz.hpp"

#include "base/table.hpp"
#include "cli/options.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/progress_bar.hpp"

namespace shisen::cli {
namespace {

constexpr std::uint64_t default_count = 100'000;

FuzzOptions read_fuzz(const Arguments& arguments) {
  arguments.exclude("duration", {"count", "boards"});
  FuzzOptions options{.stream = read_stream(arguments),
                      .board_file = read_boards_path(arguments),
                      .first_index = arguments.whole("index", 0, endless).value_or(0),
                      .count = arguments.whole("count", 1, endless),
                      .seconds = arguments.decimal("duration", some_seconds),
                      .shard = read_shard(arguments)};
  if (options.board_file) {
    options.stream.seed = read_seed(arguments, 0);
  } else if (options.shard.count > 1 && !arguments.has("seed")) {
    throw Error("--shard needs --seed, so that all the shards draw the same boards");
  } else if (!options.seconds && !options.count) {
    options.count = arguments.has("index") ? 1 : default_count;
  }
  // A mistake in the boards is reported before any solution is compiled.
  if (!options.board_file) open_stream(options.stream);
  options.settings = read_settings(arguments, options.stream.seed);
  return options;
}

std::string replay_flags(const Failure& failure, const FuzzOptions& options) {
  if (options.board_file) {
    return " --boards " + shell_word(*options.board_file) + rules_flags(options.stream.rules);
  }
  const std::string stream = stream_flags(options.stream);
  if (failure.kind != FailureKind::state_leak) {
    return fmt::format("{} --index {}", stream, failure.index());
  }
  // The same count gives the same blocks, and so the same calls before the board.
  const std::string length =
      options.count ? fmt::format("--count {}", *options.count) : "--duration 3600";
  return fmt::format("{} --index {} {}", stream, failure.seen_after.first, length);
}

std::string describe_coverage(const Tally& tally) {
  Table families{{"family", "boards", "solvable"}};
  for (const auto& [name, boards, solvable, sums, slowest] : tally.by_origin) {
    families.push_back({name, with_commas(boards), format_share(solvable, boards)});
  }
  Words sizes;
  for (std::size_t i = 0; i < size_classes.size(); ++i) {
    if (tally.by_size[i] > 0) {
      sizes.push_back(with_commas(tally.by_size[i]) + " of " + size_class_name(i));
    }
  }
  return fmt::format(
      "{}\n  Boards by their longer side: {}\n{}"
      "  Of the impossible boards with over {} pairs, search alone settled {}.\n\n",
      aligned(families, "lr"), join(sizes, ", "), describe_oracle_work(tally),
      Oracle::always_searched, with_commas(tally.searched_out));
}

std::string text_of(const ShardResult& result, const FuzzOptions& options) {
  const Tally& tally = result.findings.tally;
  std::string from = options.board_file.value_or(
      fmt::format("{}, seed {}", options.stream.family, options.stream.seed));
  if (options.shard.count > 1) {
    from += fmt::format(", shard {}/{}", options.shard.index, options.shard.count);
  }
  std::string text =
      fmt::format("Checked {} ({}) in {}, {} per second.\nSolutions: {}\n\n",
                  counted(tally.boards, "board"), printable(from), format_seconds(result.seconds),
                  with_commas(std::uint64_t(double(tally.boards) / result.seconds)),
                  list_names(result.run.submissions));
  if (result.findings.failures.empty() && tally.boards > 0) text += describe_coverage(tally);
  return text + describe_verdict(result.findings, name_subject(result.run.submissions));
}

Report fuzz(const Arguments& arguments) {
  const FuzzOptions options = read_fuzz(arguments);
  const std::vector<Submission> submissions = read_solutions(arguments);
  ProgressBar bar("fuzz");
  ShardResult result = run_fuzz(submissions, options, bar);
  for (Failure& failure : result.findings.failures) {
    failure.replay = "shisen fuzz " + solution_flags(failure.solution, arguments) +
                     replay_flags(failure, options);
  }
  return {result.findings.verdict(), shisen::json_of(result), text_of(result, options)};
}

}  // namespace

Command fuzz_command() {
  return {
      .name = "fuzz",
      .operands = "[SOLUTION...]",
      .summary = "cross-check solutions against the oracle on random boards",
      .details =
          "With no SOLUTION, every built-in solver and vector back end. For a seed and a count,\n"
          "the result is the same at any --jobs. It stops at the first disagreement, and\n"
          "shrinks it.",
      .options = {stream_options(),
                  {{"count", "N", "how many boards (default: 100000)"},
                   {"duration", "SECONDS", "run for this long instead"},
                   shard_option,
                   jobs_option,
                   json_option},
                  rules_options(),
                  oracle_options(),
                  saving_options(),
                  solution_options()},
      .examples = {"shisen fuzz",
                   "shisen fuzz bitmask --rows 100 --cols 100 --pairs 26 --duration 10",
                   "shisen fuzz no-restart --seed 1"},
      .run = fuzz};
}

}  // namespace shisen::cli
