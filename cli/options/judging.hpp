#pragma once

#include "cli/arguments.hpp"
#include "crosscheck/block_runner.hpp"

// The options that steer the oracle and share out the work.
namespace shisen::cli {

inline constexpr Option json_option{"json", "", "write one JSON object instead of text"};
inline constexpr Option jobs_option{"jobs", "J", "threads to use (default: all cores)"};
inline constexpr Option shard_option{"shard", "I/N", "do only part I of N, counted from 0"};

Options oracle_options();

OracleOptions read_oracle(const Arguments& arguments);
Judge read_judge(const Arguments& arguments, std::uint64_t sample_seed);
int read_jobs(const Arguments& arguments);
Shard read_shard(const Arguments& arguments);

}  // namespace shisen::cli
