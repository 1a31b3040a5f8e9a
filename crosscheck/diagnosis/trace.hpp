// Reads which places of a debug build ran in a call, and how often.
#pragma once

#include <map>

#include "harness/program.hpp"

namespace shisen {

using Trace = std::map<std::string, int>;

inline Trace trace_of(const Reply& reply) {
  Trace trace;
  for (const std::string_view entry : split(reply.trace, ' ')) {
    const std::size_t colon = entry.find(':');
    if (colon != npos) {
      trace.emplace(entry.substr(0, colon), leading_number(entry.substr(colon + 1)));
    }
  }
  return trace;
}

/// Its replies carry a trace. A call that takes longer is stopped, and reports where it was.
inline Submission traced(const Submission& debug_build, int milliseconds) {
  return with_environment(debug_build, {fmt::format("SHISEN_TRACE={}", milliseconds)});
}

}  // namespace shisen
