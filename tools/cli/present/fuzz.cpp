#include "tools/cli/present/fuzz.hpp"

#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

std::string replay_flags(const Failure& failure, const FuzzOptions& options) {
  if (options.board_file) {
    return " --boards " + shell_word(*options.board_file) + rules_flags(options.stream.rules);
  }
  const std::string stream = stream_flags(options.stream);
  // What an unset variable holds may come from the calls before.
  const bool needs_earlier_calls =
      failure.kind == FailureKind::state_leak || failure.kind == FailureKind::undefined_behaviour;
  if (!needs_earlier_calls) {
    return fmt::format("{} --index {}", stream, failure.index());
  }
  // The same count gives the same blocks, and so the same calls before the board.
  const std::string length =
      options.count ? fmt::format("--count {}", *options.count) : "--duration 3600";
  return fmt::format("{} --index {} {}", stream, failure.seen_after.first, length);
}

std::string describe_sample(const Tally& tally) {
  TextTable families{{"family", "boards", "solvable"}};
  for (const auto& [name, boards, solvable] : tally.by_origin) {
    families.push_back({name, with_commas(boards), format_share(solvable, boards)});
  }
  Strings sizes;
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

std::string fuzz_text(const ShardResult& result, const FuzzOptions& options) {
  const Tally& tally = result.findings.tally;
  std::string from = options.board_file.value_or(
      fmt::format("{}, seed {}", options.stream.family, options.stream.seed));
  if (options.shard.count > 1) {
    from += fmt::format(", shard {}/{}", options.shard.index, options.shard.count);
  }
  const std::string speed =
      result.resumed
          ? " since the checkpoint"
          : fmt::format(", {} per second",
                        with_commas(std::uint64_t(double(tally.boards) / result.seconds)));
  std::string text =
      fmt::format("Checked {} ({}) in {}{}.\nSolutions: {}\n{}\n", counted(tally.boards, "board"),
                  printable(from), format_seconds(result.seconds), speed,
                  list_names(result.run.submissions), rules_line(result.run.setup.rules));
  if (result.findings.failures.empty() && tally.boards > 0) text += describe_sample(tally);
  return text + describe_notes(result.notes) +
         describe_verdict(result.findings, name_subject(result.run.submissions));
}

}  // namespace

Report fuzz_report(ShardResult result, const FuzzOptions& options, const Arguments& arguments) {
  for (Failure& failure : result.findings.failures) {
    failure.replay = "shisen fuzz " + solution_flags(failure.solution, arguments) +
                     replay_flags(failure, options);
  }
  if (arguments.json) std::ranges::for_each(result.notes, warn);
  return {result.findings.verdict(), shisen::json_of(result), fuzz_text(result, options)};
}

}  // namespace shisen::cli
