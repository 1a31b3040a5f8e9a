// Which lines a debug build runs.

#include <algorithm>

#include "generators/transform.hpp"
#include "tools/diagnosis/causes.hpp"

namespace shisen {
namespace {

// How often each place of a debug build ran in a call.
using Trace = std::map<std::string, int>;

// Its replies carry a trace, and it stops a call after 250 ms.
Replayer tracer(const Debugger& debugger, const OracleSetup& setup) {
  return {debugger.submission().with_environment({"SHISEN_TRACE=250"}), setup};
}

Trace trace_of(const Reply& reply) {
  Trace trace;
  for (const std::string_view entry : split(reply.trace, ' ')) {
    const std::size_t colon = entry.find(':');
    if (colon != npos) {
      trace.emplace(entry.substr(0, colon), leading_number(entry.substr(colon + 1)));
    }
  }
  return trace;
}

// The lines of those places that are in the user's files.
std::map<std::string, Cost> locate(const Trace& trace, const DebugBuild& build) {
  Strings keys;
  for (const auto& [key, count] : trace) keys.push_back(key);
  return build.locate(keys);
}

// The board itself, and then its near neighbours in turns with unrelated boards.
Calls boards_like(const Board& board) {
  constexpr std::size_t max_others = 400;
  Calls boards{board};
  Random random(0, 0);
  for (Board& other : probes_for(board)) {
    if (boards.size() > 2 * max_others) break;
    boards.push_back(mutated(board, random));
    boards.push_back(std::move(other));
  }
  return boards;
}

}  // namespace

Reply last_traced_reply(const Calls& calls, const Debugger& debugger, const OracleSetup& setup) {
  constexpr double max_seconds = 2;
  return tracer(debugger, setup).try_each(calls, HUGE_VAL, max_seconds).back().reply;
}

std::optional<SourceLine> hottest_line_of(const Reply& traced, const DebugBuild& build) {
  const Trace trace = trace_of(traced);
  std::pair<int, SourceLine> hottest;
  for (const auto& [key, found] : locate(trace, build))
    hottest = std::max(hottest, {trace.at(key), found.place});
  return hottest.first > 1 ? std::optional(hottest.second) : std::nullopt;
}

std::size_t count_lines_run(const Calls& boards, const Debugger& debugger,
                            const OracleSetup& setup) {
  if (!debugger.works()) return 0;
  Trace all;
  for (const Probe& probe : tracer(debugger, setup).try_each(boards, HUGE_VAL, slow_seconds)) {
    if (probe.passed()) all.merge(trace_of(probe.reply));
  }
  std::set<SourceLine> lines;
  for (const auto& [key, found] : locate(all, debugger.build())) lines.insert(found.place);
  return lines.size();
}

// By Ochiai's measure: the failing runs through a place, over the root of all runs through it.
std::map<int, double> blame_lines(const Board& failing, const Debugger& debugger,
                                  const OracleSetup& setup) {
  constexpr double tracing_seconds = 0.4;
  const std::vector<Probe> probes =
      tracer(debugger, setup).try_each(boards_like(failing), tracing_seconds, slow_seconds);
  if (probes.empty() || probes[0].reply.error || probes[0].passed()) return {};
  Trace runs;
  Trace failing_runs;
  for (const Probe& probe : probes) {
    for (const auto& [key, count] : trace_of(probe.reply)) {
      ++runs[key];
      failing_runs[key] += probe.passed() ? 0 : 1;
    }
  }
  const Trace on_the_board = trace_of(probes[0].reply);
  std::map<int, double> blame;
  double highest = 0;
  for (const auto& [key, found] : locate(runs, debugger.build())) {
    const SourceLine& place = found.place;
    std::error_code absent;
    if (!fs::equivalent(place.file, debugger.submission().build->job().source, absent)) continue;
    const double share = on_the_board.contains(key) ? failing_runs[key] / std::sqrt(runs[key]) : 0;
    blame[place.line] = std::max(blame[place.line], share);
    highest = std::max(highest, share);
  }
  if (highest == 0) return {};
  for (auto& [line, share] : blame) share /= highest;
  return blame;
}

}  // namespace shisen
