// The options that several commands share, and how each group is read (in options/).
#pragma once

#include "bench/board_set.hpp"
#include "bench/environment.hpp"
#include "bench/regression/live.hpp"
#include "board/notation/draft.hpp"
#include "cli/command.hpp"
#include "harness/program.hpp"

namespace shisen::cli {

// boards.cpp: which boards, under which rules.

inline constexpr Option seed_option{
    "seed", "S", "the same seed gives the same boards (default: drawn and printed)"};
Options stream_options();
/// A command with other defaults gives its own help for some of them.
Options rules_options(const Options& instead = {});

Rules read_rules(const Arguments& arguments, const Rules& defaults = judge_rules);
/// Without --seed, the default, or else one that is drawn.
std::uint64_t read_seed(const Arguments& arguments, std::optional<std::uint64_t> otherwise = {});
StreamSpec read_stream(const Arguments& arguments);
/// Refuses --boards beside the options of a stream.
std::optional<std::string> read_boards_path(const Arguments& arguments);
/// Visits the boards of each operand, with its name; with none, those of standard input.
void for_each_board(const Arguments& arguments,
                    const std::function<void(const BoardEntry&, const std::string&)>& visit);
/// Options, each after a space, that give the same rules or the same stream.
std::string rules_flags(const Rules& rules);
std::string stream_flags(const StreamSpec& spec);

// judging.cpp: how the oracle and the work are steered, and where results go.

inline constexpr Option json_option{"json", "", "write one JSON object instead of text"};
inline constexpr Option jobs_option{"jobs", "J", "threads to use (default: all available cores)"};
inline constexpr Option shard_option{"shard", "I/N", "do only part I of N, counted from 0"};
inline constexpr Option checkpoint_option{"checkpoint", "FILE",
                                          "keep progress here; the same command resumes from it"};
inline constexpr Option html_option{"html", "FILE", "also write one self-contained web page"};
inline constexpr Option csv_option{"csv", "FILE", "also write the table as CSV"};
Options oracle_options();
Options saving_options();

OracleOptions read_oracle(const Arguments& arguments);
int read_jobs(const Arguments& arguments);
RunSettings read_settings(const Arguments& arguments, std::uint64_t sample_seed);
Shard read_shard(const Arguments& arguments);

// outputs.cpp: the files that a command writes.

/// What an output file holds. Only a file of the same kind is ever replaced or extended.
struct FileKind {
  std::string_view name;
  bool (*matches)(std::string_view start_of_file);
};

extern const FileKind page_file, result_file, history_file, action_file, study_table_file,
    board_file, deal_list_file, checkpoint_file;

/// The path, if the option is given. Fails now, rather than after a long run, if the file could not
/// be written, is of another kind, or is one that the command also uses for another purpose.
std::optional<std::string> read_output_path(const Arguments& arguments, std::string_view option,
                                            const FileKind& kind);

// solutions.cpp: how solutions are built and limited.

Options solution_options();

BuildOptions read_build(const Arguments& arguments);
Submission read_solution(const std::string& name, const Arguments& arguments);
/// With the judge's compiler and standard, unless the options say otherwise.
Submission read_solution_to_check(const std::string& name, const Arguments& arguments);
/// Refuses a name that is given twice.
const Words& distinct_operands(const Arguments& arguments);
/// The operands; with none, every exact solver for the rules.
std::vector<Submission> read_solutions(const Arguments& arguments);
/// A solution's name and the options that build and limit it, as words of a shell command.
std::string solution_flags(const std::string& name, const Arguments& arguments);

// timing.cpp: what is timed, and on which boards.

inline constexpr Option threshold_option{"threshold", "PERCENT",
                                         "the least change that matters (default: 5)"};
Options set_options();
Options live_options();

LiveOptions read_live_options(const Arguments& arguments);

/// As a share, such as 0.05.
double read_threshold(const Arguments& arguments);
/// The 100x100 sets, and if `with_scaling`, the other sizes, with commas between them.
std::string usual_sets(bool with_scaling = false);
std::vector<BoardSet> read_sets(const Arguments& arguments,
                                const std::string& otherwise = usual_sets());
/// A solver of some build of shisen, as a worker, and how that was built.
std::pair<Submission, Environment> solver_in_build(const fs::path& build, const std::string& solver,
                                                   const Arguments& arguments);
/// The same, of this build.
Submission own_worker(const std::string& solver, const Arguments& arguments);
/// Any solution that can be timed, in a process of its own.
Submission read_timed_program(const std::string& name, const Arguments& arguments);

/// A file as it was in a commit. Errors leave out which that was.
Submission read_revision(const Revision& revision, const std::string& path,
                         const Arguments& arguments);

// ranges.cpp: values such as "4:100:4", "1:26", "0,1,2" or "2,10:50:10", with both ends, rising.

std::vector<int> read_whole_range(const Arguments& arguments, std::string_view name, int min,
                                  int max, int otherwise);
std::vector<double> read_share_range(const Arguments& arguments, std::string_view name);

}  // namespace shisen::cli
