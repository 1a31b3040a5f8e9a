// Which records of a history lie on one line of commits.
#pragma once

#include <functional>

#include "bench/history/history.hpp"

namespace shisen {

/// The commits of the line through this one, or none if git cannot tell. See line_through.
using LineFinder = std::function<Words(const std::string& commit)>;

/// Of one solution's results, in the order of their recording, those that are not on the line of
/// the newest. Where git cannot tell, it goes by the depths and parents in the records.
std::set<const RecordedResult*> off_the_newest_line(std::span<const RecordedResult* const> results,
                                                    const LineFinder& find_line);

}  // namespace shisen
