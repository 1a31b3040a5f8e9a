// The options that say which boards, under which rules.
#pragma once

#include "crosscheck/schedule.hpp"
#include "generators/stream.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/notation/board_file.hpp"

namespace shisen::cli {

inline constexpr WholeNumber any_seed{0, UINT64_MAX};
inline constexpr WholeNumber any_side{1, max_side};
inline constexpr WholeNumber any_count{1, endless};

/// A stream of random boards, or a file instead.
struct StreamArguments {
  std::string family = StreamSpec().family;
  BoardOptions options;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> index;
  std::optional<std::string> board_file;

  /// Draws a seed, if none was given.
  StreamSpec spec(const Rules& rules) const;
};

/// Where a command's boards come from, unless it is given --boards.
enum class BoardsFrom : std::uint8_t { options, files };

void add_rules(OptionTable& table, Rules& rules, BoardsFrom boards = BoardsFrom::options);
/// --rules, and the rules that its value names.
Option rules_option(std::string default_name);
Rules rules_named(std::string_view name);
/// A line that names the rules. Empty for the judge's.
std::string rules_line(const Rules& rules);
/// The same on standard error, for a command whose output is only answers.
void note_rules(const Rules& rules);
void add_seed(OptionTable& table, std::optional<std::uint64_t>& seed);
/// A number of pairs, which must be possible under the rules.
void add_pairs(OptionTable& table, const Option& option, std::optional<int>& pairs,
               const Rules& rules);
/// --boards: a file that exists, or - for standard input.
void add_board_file(OptionTable& table, const std::string& help, std::optional<std::string>& path);
void add_stream(OptionTable& table, StreamArguments& stream, const Rules& rules);

/// The files, or with none, standard input.
inline Strings files_or_input(const Strings& files) { return files.empty() ? Strings{"-"} : files; }
/// Options, each after a space, that give the same rules or the same stream.
std::string rules_flags(const Rules& rules);
std::string stream_flags(const StreamSpec& spec);

}  // namespace shisen::cli
