// Which lines a debug build runs.
#pragma once

#include "crosscheck/replayer.hpp"
#include "tools/runner/debugger.hpp"

namespace shisen {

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
