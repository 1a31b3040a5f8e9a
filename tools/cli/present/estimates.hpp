// Estimates as text, with only the digits that their intervals support. The last digit shown is the
// first one of the standard error, which is about a quarter of a 95% interval.
#pragma once

#include <string>

#include "tools/study/study.hpp"

namespace shisen::cli {

/// The value is the estimate, or an end of the interval.
std::string in_supported_digits(double value, const Interval& interval);
/// "1.93 to 2.01". An end that is NaN is "unknown".
std::string describe_ends(const Interval& interval);
/// "1.97 (1.93 to 2.01)". The unit follows the estimate.
std::string with_interval(const Interval& interval, std::string_view unit = "");
/// "93.1% (91.4 to 94.6)", or with undecided boards, "93.1% to 93.5% (91.4 to 94.9)".
std::string describe_share(const Share& share);
/// "1.2 µs", without the interval.
std::string describe_seconds(const Interval& seconds);

}  // namespace shisen::cli
