#include "tools/cli/present/estimates.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace shisen::cli {
namespace {

int first_place(double value) { return value > 0 ? int(std::floor(std::log10(value))) : 0; }

// As a power of ten. An estimate without any width has three digits.
int last_place(const Interval& interval) {
  const auto [estimate, low, high] = interval;
  const bool lacks_an_end = std::isnan(high - low);
  const double width = lacks_an_end ? 2 * std::fmax(estimate - low, high - estimate) : high - low;
  if (!std::isnormal(width)) return first_place(std::abs(estimate) / 100);
  // What is surely above zero is never rounded by much, however wide its interval is.
  return first_place(low > 0 ? std::min(width / 4, estimate / 2) : width / 4);
}

}  // namespace

std::string in_supported_digits(double value, const Interval& interval) {
  if (std::isnan(value)) return "unknown";
  const int place = last_place(interval);
  const double unit = std::pow(10.0, place);
  const double rounded = std::round(std::abs(value) / unit) * unit;
  const std::string digits = fmt::format("{:.{}f}", rounded, std::max(-place, 0));
  const std::size_t point = std::min(digits.find('.'), digits.size());
  return (value < 0 && rounded > 0 ? "-" : "") + with_commas(digits.substr(0, point)) +
         digits.substr(point);
}

std::string describe_ends(const Interval& interval) {
  return in_supported_digits(interval.low, interval) + " to " +
         in_supported_digits(interval.high, interval);
}

std::string with_interval(const Interval& interval, std::string_view unit) {
  return fmt::format("{}{} ({})", in_supported_digits(interval.estimate, interval), unit,
                     describe_ends(interval));
}

std::string describe_share(const Share& share) {
  const auto& [least, most] = share;
  const auto text = [&](double value) {
    return in_supported_digits(100 * value, share.least * 100);
  };
  const std::string bound =
      most.estimate > least.estimate ? " to " + text(most.estimate) + "%" : "";
  return fmt::format("{}%{} ({} to {})", text(least.estimate), bound, text(least.low),
                     text(most.high));
}

std::string describe_seconds(const Interval& seconds) {
  const auto [size, name] = unit_of_time(seconds.estimate);
  return fmt::format("{} {}", in_supported_digits(seconds.estimate / size, seconds * (1 / size)),
                     name);
}

}  // namespace shisen::cli
