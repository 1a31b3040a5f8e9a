// The ways to explain a failure: by a known fault, by experiment, and by a debug build.
#pragma once

#include <string>
#include <string_view>

#include "crosscheck/replayer.hpp"
#include "tools/diagnosis/failure.hpp"
#include "tools/runner/debugger.hpp"

namespace shisen {

/// One sentence on a failure under the judge's rules. Empty if the experiments bear nothing out.
/// It also sets Diagnosis::ignores_direction.
std::string find_likely_cause(const Submission& submission, Failure& failure);

/// The known fault or the looser rule that its wrong answers match. Empty if there is none.
std::string match_wrong_answers(const Submission& submission, const Failure& failure);

/// A board that it clears only by a route with two bends, if one of a few such boards is.
std::optional<Board> find_second_bend(Replayer& replayer);

/// Whether a second bend would make the wrong answer a legal game.
bool is_played_with_two_bends(const Failure& failure);
/// Adds to the cause, if the solution allows a second bend and that is not why it failed here.
void add_second_bend(const Submission& submission, Failure& failure);

/// Whether the failure is that of a search whose visited table ignores the direction.
bool ignores_direction(Replayer& replayer, const Failure& failure);

/// Boards on which a mistake that showed on this one is likely to show again.
Calls probes_for(const Board& failing);

/// So many of each size from 1x2 to `side` x `side`, the smaller first.
Calls small_boards(int side, std::uint64_t each, const OracleSetup& setup);

/// Adds suspects, and a cause where they show one. The debugger must work.
void find_suspects(Failure& failure, const Debugger& debugger, const OracleSetup& setup);

/// The call in which Memcheck sees the use of a value that was never set, if it soon sees one.
std::optional<FailedCall> find_unset_value(const Calls& calls, const Debugger& debugger,
                                           const OracleSetup& setup);

/// The line that a slow call runs most often.
std::optional<Suspect> find_hottest_line(const Calls& calls, const Debugger& debugger,
                                         const OracleSetup& setup);

/// What a sanitizer, Memcheck or a library assertion found, in a few words. Empty if nothing.
std::string sanitizer_finding(std::string_view printed);

// hang.cpp

struct Hang {
  Board board;
  FailedCall failed;   ///< Under the full time limit.
  std::string growth;  ///< How the time grows with the number of pairs, if that is known.
};

/// Starts from a board on which a program was slow. Nothing if that leads to no time-out.
std::optional<Hang> find_hang(Replayer& replayer, const Board& slow);

// trace.cpp

/// Makes the calls. One that takes long is stopped, and its reply says where it was.
Reply last_traced_reply(const Calls& calls, const Debugger& debugger, const OracleSetup& setup);

/// The line of the user's files that the call ran most often, if any ran more than once.
std::optional<SourceLine> hottest_line_of(const Reply& traced, const DebugBuild& build);

/// The user's lines that run on the boards that it gets right. 0 if the debug build does not work.
std::size_t count_lines_run(const Calls& boards, const Debugger& debugger,
                            const OracleSetup& setup);

/// For Diagnosis::blame_by_line. Empty if the debug build does not answer the board wrongly.
std::map<int, double> blame_lines(const Board& failing, const Debugger& debugger,
                                  const OracleSetup& setup);

}  // namespace shisen
