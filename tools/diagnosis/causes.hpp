// The ways to explain a failure: by a known fault, by experiment, and by a debug build.
#pragma once

#include <string>
#include <string_view>

#include "board/answer.hpp"
#include "bruteforce/playback.hpp"
#include "crosscheck/mistake.hpp"
#include "tools/diagnosis/failure.hpp"
#include "tools/runner/debugger.hpp"

namespace shisen {

/// One sentence on a failure under the judge's rules. Empty if the experiments bear nothing out.
std::string find_likely_cause(const Submission& submission, const Failure& failure);

/// The board itself, and then its near neighbours in turns with unrelated boards.
std::vector<Board> boards_like(const Board& board);

/// So many of each size from 1x2 to `side` x `side`, the smaller first.
Calls small_boards(int side, std::uint64_t each, const OracleSetup& setup);

// These two are for a failure of one call, under the judge's rules. Each gives one sentence, which
// is empty if its experiments told nothing.

/// An unfinished solution, a misspelt IMPOSSIBLE, or swapped rows and columns.
std::string find_blunder(const Submission& submission, const Failure& failure);
/// What it is about the board that the failure needs.
std::string find_what_it_needs(const Submission& submission, const Failure& failure);

/// Adds suspects, and a cause where they prove one. The debugger must work.
void find_suspects(Failure& failure, const Debugger& debugger, const OracleSetup& setup);

/// The call in which Memcheck sees the use of a value that was never set, if it soon sees one.
std::optional<FailedCall> find_unset_value(const Calls& calls, const Debugger& debugger,
                                           const OracleSetup& setup);

/// The line that a slow call runs most often.
std::optional<Suspect> find_hottest_line(const Calls& calls, const Debugger& debugger,
                                         const OracleSetup& setup);

/// What a sanitizer, Memcheck or a library assertion found, in a few words. Empty if none spoke.
std::string sanitizer_finding(std::string_view printed);

}  // namespace shisen
