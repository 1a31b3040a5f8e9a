#include "tools/cli/present/fuzz.hpp"

#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/progress_bar.hpp"

namespace shisen::cli {
namespace {

constexpr std::uint64_t default_count = 100'000;

struct FuzzArguments : CrossCheckArguments {
  StreamArguments stream;
  FuzzOptions options;

  void declare(OptionTable& table) {
    table.allow_operands(0);
    add_stream(table, stream, rules);
    table.add({"count", "N", "how many boards", std::to_string(default_count)}, options.count,
              any_count);
    table.add({"duration", "SECONDS", "run for this long instead"}, options.seconds,
              positive_seconds);
    table.exclude("duration", {"count", "boards"});
    table.add_text(checkpoint_option(), options.checkpoint);
    table.exclude("checkpoint", {"duration", "boards"});
    add_shard(table, options.shard);
    add_cross_checking(table, *this);
  }
};

FuzzOptions fuzz_options(const FuzzArguments& arguments) {
  const StreamArguments& stream = arguments.stream;
  FuzzOptions options = arguments.options;
  options.stream = stream.spec(arguments.rules);
  options.board_file = stream.board_file;
  options.first_index = stream.index.value_or(0);
  if (options.board_file) {
    options.stream.seed = stream.seed.value_or(0);
  } else if (options.shard.count > 1 && !stream.seed) {
    throw Error("--shard needs --seed, so that all the shards draw the same boards");
  } else if (options.checkpoint && !stream.seed) {
    throw Error("--checkpoint needs --seed, so that a run goes on with the same boards");
  } else if (!options.seconds && !options.count) {
    options.count = stream.index ? 1 : default_count;
  }
  options.settings = arguments.settings(options.stream.seed);
  return options;
}

Report fuzz(const FuzzArguments& arguments) {
  const FuzzOptions options = fuzz_options(arguments);
  // A mistake in the boards is reported before any solution is compiled.
  if (!options.board_file) open_stream(options.stream);
  const std::vector<Submission> submissions = load_solutions(arguments);
  ProgressBar bar("fuzz");
  return fuzz_report(run_fuzz(submissions, options, bar), options, arguments);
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
      .examples = {"shisen fuzz",
                   "shisen fuzz bitmask --rows 100 --cols 100 --pairs 26 --duration 10",
                   "shisen fuzz no-restart --seed 1"},
      .handler = handler_of<FuzzArguments, fuzz>};
}

}  // namespace shisen::cli
