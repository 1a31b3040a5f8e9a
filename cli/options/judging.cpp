#include "base/usage.hpp"
#include "cli/options.hpp"

namespace shisen::cli {

Options oracle_options() {
  return {
      {"node-budget", "N", "dead ends that the oracle may search before it tries a proof"},
      {"no-proofs", "", "search alone; past --node-budget a board is then undecided"},
  };
}

Options saving_options() {
  return {
      {"failures", "DIR", "where failures are saved (default: shisen-failures)"},
      {"no-save", "", "do not save a failure"},
  };
}

OracleOptions read_oracle(const Arguments& arguments) {
  return {.node_budget = arguments.whole("node-budget", 0, endless),
          .proofs = !arguments.has("no-proofs")};
}

RunSettings read_settings(const Arguments& arguments, std::uint64_t sample_seed) {
  arguments.exclude("failures", {"no-save"});
  return {.judge = {read_rules(arguments), read_oracle(arguments), sample_seed},
          .jobs = read_jobs(arguments),
          .failures_folder = arguments.text("failures").value_or("shisen-failures"),
          .saves_failures = !arguments.has("no-save")};
}

int read_jobs(const Arguments& arguments) {
  return arguments.small_whole("jobs", 1, 1024).value_or(allotted_cores());
}

Shard read_shard(const Arguments& arguments) {
  const std::string text = arguments.text("shard").value_or("0/1");
  const auto parts = split(text, '/');
  if (parts.size() != 2) {
    throw Error(fmt::format("--shard must look like 0/4, not {}", in_quotes(text)));
  }
  const std::uint64_t count = parse_whole("shard: N", parts[1], 1, max_shards);
  return {.index = parse_whole("shard: I", parts[0], 0, count - 1), .count = count};
}

}  // namespace shisen::cli
