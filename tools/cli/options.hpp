// The options that several commands share. Each function binds some of them to a command's fields.
#pragma once

#include "tools/cli/command.hpp"
#include "tools/gate/loader.hpp"
#include "tools/gate/regression/live.hpp"
#include "tools/gate/set_choice.hpp"
#include "tools/notation/board_file.hpp"
#include "tools/runner/load.hpp"

namespace shisen::cli {

// boards.cpp: which boards, under which rules.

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
/// The judge's letters, or more if so many pairs need them.
int kinds_for(int pairs, const Rules& rules);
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

/// Visits the boards of each file, with its name; with no files, those of standard input.
void for_each_board(const Strings& files, const Rules& rules, AnswerCheck check_answer,
                    const std::function<void(const BoardEntry&, const std::string&)>& visit);
/// Options, each after a space, that give the same rules or the same stream.
std::string rules_flags(const Rules& rules);
std::string stream_flags(const StreamSpec& spec);

// solutions.cpp: how solutions are built, limited and cross-checked.

/// Of a command that loads solutions.
struct SolutionArguments : Arguments {
  Rules rules;
  OracleOptions oracle;
  BuildOptions build;
};

/// Of a command that cross-checks them.
struct CrossCheckArguments : SolutionArguments {
  int jobs = 1;
  std::string failures_folder = "shisen-failures";
  bool saves_failures = true;

  RunSettings settings(std::uint64_t sample_seed) const;
};

Strings read_shell_words(std::string_view option, const std::string& text);
/// One program, whose path may have spaces, or several words such as "ccache g++".
Strings read_compiler(std::string_view option, const std::string& text);

void add_building(OptionTable& table, BuildOptions& build);
void add_oracle(OptionTable& table, OracleOptions& oracle);
/// --jobs, --json and all the shared groups.
void add_cross_checking(OptionTable& table, CrossCheckArguments& arguments);
/// Sets the field to the number of available cores.
void add_jobs(OptionTable& table, int& jobs);
void add_shard(OptionTable& table, Shard& shard);

/// Prints the notes on how it was built.
Submission load_solution(const SolutionName& name, const SolutionArguments& arguments);
Submission load_solution(const std::string& name, const SolutionArguments& arguments);
/// The operands; with none, every exact solver for the rules.
std::vector<Submission> load_solutions(const SolutionArguments& arguments);
void require_distinct(const Strings& names);
/// Some of the options that were given, each after a space, as words of a shell command.
std::string given_flags(const Arguments& arguments, bool (*is_wanted)(const Option&));
/// A solution's name and the options that build and limit it, as words of a shell command.
std::string solution_flags(const std::string& name, const Arguments& arguments);

// outputs.cpp: what a command writes.

extern const FileKind page_file, study_table_file;

/// Parsing fails, rather than the end of a long run, if the file could not be written, may not be
/// replaced, or is one that the command also uses for another purpose.
void add_output(OptionTable& table, const Option& option, std::optional<std::string>& path,
                const FileKind& kind);
/// The same for a file that a run goes on with, and whose writer looks at it itself.
void add_output(OptionTable& table, const Option& option, std::optional<std::string>& path);
void add_html(OptionTable& table, std::optional<std::string>& path);
void add_csv(OptionTable& table, std::optional<std::string>& path);
void add_json(OptionTable& table, bool& json);
Option checkpoint_option();

// timing.cpp: what is timed, and on which boards.

/// `default_sets` says which sets the command takes if none are named.
void add_sets(OptionTable& table, SetChoice& sets, const std::string& default_sets);
/// The option is in percent, and the field a share such as 0.05.
void add_threshold(OptionTable& table, double& threshold);
void add_live_options(OptionTable& table, LiveOptions& options);

/// It points to the arguments.
Loader loader_for(const SolutionArguments& arguments);

// ranges.cpp: readers of "4:100:4", "1:26", "0,1,2" or "2,10:50:10". They give the values, rising.

struct WholeRange {
  WholeNumber each;

  std::vector<int> operator()(std::string_view option, std::string_view text) const;
};

std::vector<double> read_share_range(std::string_view option, std::string_view text);

}  // namespace shisen::cli
