#include "tools/cli/present/fuzz.hpp"

#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/notation/writer.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

// It needs only the failure, and not the source of its boards.
std::string replay_by_check(const Failure& failure, const RunSpec& run,
                            const Arguments& arguments) {
  // `check` would choose Clang, and this run used the system's compiler.
  const auto failed = std::ranges::find(run.submissions, failure.solution, &Submission::name);
  const bool chooses_compiler = failed->has(DebugKind::gcc) && !arguments.has("cxx");
  const std::string check = "shisen check " + solution_flags(failure.solution, arguments) +
                            (chooses_compiler ? " --cxx=c++" : "") + rules_flags(run.setup.rules);
  if (!failure.saved.empty()) return check + " --boards " + shell_word(failure.saved);
  const auto quoted = [](const Board& board) { return shell_word(as_json_line(board)); };
  return fmt::format("printf '%s\\n' {} | {} --boards -", join(failure.calls, " ", quoted), check);
}

// A name such as /dev/stdin stands for something else in the next command.
bool can_be_read_again(const std::string& path) {
  const bool is_descriptor = path == "-" || path.starts_with("/dev/") || path.starts_with("/proc/");
  return !is_descriptor && fs::is_regular_file(path);
}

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
  for (const auto& [name, each] : tally.by_origin) {
    families.push_back({name, with_commas(each.boards), format_share(each.solvable, each.boards)});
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

}  // namespace

Report cross_check_report(ShardResult& result, const std::string& boards,
                          const std::string& details, const Arguments& arguments) {
  const RunSpec& run = result.run;
  for (Failure& failure : result.findings.failures) {
    if (failure.replay.empty()) failure.replay = replay_by_check(failure, run, arguments);
  }
  if (arguments.json) std::ranges::for_each(result.notes, warn);
  const std::string shard =
      run.shard.count > 1 ? fmt::format(" (shard {}/{})", run.shard.index, run.shard.count) : "";
  const double rate = double(result.findings.tally.boards) / result.seconds;
  const std::string speed = result.resumed
                                ? " since the checkpoint"
                                : fmt::format(", {} per second", with_commas(std::uint64_t(rate)));
  const std::string head = fmt::format("Checked {}{} in {}{}.\nSolutions: {}\n{}\n", boards, shard,
                                       format_seconds(result.seconds), speed,
                                       list_names(run.submissions), rules_line(run.setup.rules));
  return {result.findings.verdict(), shisen::json_of(result),
          head + details + describe_notes(result.notes) +
              describe_verdict(result.findings, name_subject(run.submissions))};
}

Report fuzz_report(ShardResult result, const FuzzOptions& options, const Arguments& arguments) {
  if (!options.board_file || can_be_read_again(*options.board_file)) {
    for (Failure& failure : result.findings.failures) {
      failure.replay = "shisen fuzz " + solution_flags(failure.solution, arguments) +
                       replay_flags(failure, options);
    }
  }
  const Tally& tally = result.findings.tally;
  const std::string from = options.board_file.value_or(
      fmt::format("{}, seed {}", options.stream.family, options.stream.seed));
  const bool has_sample = result.findings.failures.empty() && tally.boards > 0;
  return cross_check_report(result,
                            fmt::format("{} ({})", counted(tally.boards, "board"), printable(from)),
                            has_sample ? describe_sample(tally) : "", arguments);
}

}  // namespace shisen::cli
