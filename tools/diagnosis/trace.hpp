// Which lines a debug build runs.
#pragma once

#include "crosscheck/replayer.hpp"
#include "tools/runner/debugger.hpp"

namespace shisen {

/// How often each place of a debug build ran in a call.
using Trace = std::map<std::string, int>;

/// Its replies carry a trace. A call that takes long is stopped, and reports where it was.
Submission traced(const Debugger& debugger);
Trace trace_of(const Reply& reply);
/// The lines of those places that are in the user's files.
std::map<std::string, SourceLine> locate(const Trace& trace, const DebugBuild& build);

/// Of the user's files, on the boards that it gets right. 0 if the debug build does not work.
std::size_t count_lines_run(const Calls& boards, const Debugger& debugger,
                            const OracleSetup& setup);

/// For Diagnosis::blame_by_line. Empty if the debug build does not answer the board wrongly.
std::map<int, double> blame_lines(const Board& failing, const Debugger& debugger,
                                  const OracleSetup& setup);

}  // namespace shisen
