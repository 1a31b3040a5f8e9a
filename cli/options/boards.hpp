#pragma once

#include <cstdint>
#include <string>

#include "cli/arguments.hpp"
#include "generators/stream.hpp"

// The options that choose boards and rules.
namespace shisen::cli {

inline constexpr Option seed_option{
    "seed", "S", "the same seed gives the same boards (default: drawn and printed)"};

Options stream_options();
Options rules_options();

Rules read_rules(const Arguments& arguments);
std::optional<std::uint64_t> read_seed(const Arguments& arguments);
std::uint64_t read_or_draw_seed(const Arguments& arguments);
/// Without --seed, one is drawn.
StreamSpec read_stream(const Arguments& arguments);
std::optional<std::uint64_t> read_index(const Arguments& arguments);
/// Refuses --boards beside the options of a stream.
std::optional<std::string> read_boards_path(const Arguments& arguments);

/// Options, each after a space, that give the same rules or the same stream.
std::string rules_flags(const Rules& rules);
std::string stream_flags(const StreamSpec& spec);

}  // namespace shisen::cli
