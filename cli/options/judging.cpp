#include "cli/options/judging.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/options/boards.hpp"
#include "crosscheck/pipeline.hpp"

namespace shisen::cli {

Options oracle_options() {
  return {
      {"node-budget", "N", "positions the oracle may abandon before it turns to a proof"},
      {"no-proofs", "", "search alone; past --node-budget a board is then undecided"},
  };
}

OracleOptions read_oracle(const Arguments& arguments) {
  return {.node_budget = arguments.whole("node-budget", 0, endless),
          .proofs = !arguments.has("no-proofs")};
}

Judge read_judge(const Arguments& arguments, std::uint64_t sample_seed) {
  return {read_rules(arguments), read_oracle(arguments), sample_seed};
}

int read_jobs(const Arguments& arguments) {
  return arguments.small_whole("jobs", 1, 1024).value_or(available_cores());
}

Shard read_shard(const Arguments& arguments) {
  const std::string text = arguments.text("shard").value_or("0/1");
  const auto parts = split(text, '/');
  if (parts.size() != 2) {
    throw UsageError(fmt::format("--shard must look like 0/4, not {}", in_quotes(text)));
  }
  const std::uint64_t count = parse_whole("shard: N", parts[1], 1, max_shards);
  return {parse_whole("shard: I", parts[0], 0, count - 1), count};
}

}  // namespace shisen::cli
