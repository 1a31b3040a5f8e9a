#include "tools/cli/options/ranges.hpp"

#include <cmath>
#include <set>

namespace shisen::cli {
namespace {

constexpr std::uint64_t max_values = 10'000;
// Shares are counted in billionths, so that 0:0.3:0.1 ends at 0.3 exactly.
constexpr double billion = 1e9;

// `parse` reads one number as a whole one. If the implied step is 0, a range must give its own.
template <typename Parse>
std::set<std::uint64_t> parse_ranges(std::string_view name, std::string_view text,
                                     std::uint64_t implied_step, const Parse& parse) {
  std::set<std::uint64_t> values;
  for (const std::string_view item : split(text, ',')) {
    const auto parts = split(item, ':');
    const std::uint64_t first = parse(parts[0], false);
    const std::uint64_t last = parts.size() > 1 ? parse(parts[1], false) : first;
    const std::uint64_t step = parts.size() > 2 ? parse(parts[2], true) : implied_step;
    const bool lacks_a_step = parts.size() > 1 && step == 0;
    if (parts.size() > 3 || last < first || lacks_a_step) {
      throw Error(fmt::format("--{}: {} is no range; write FIRST:LAST:STEP, rising", name,
                              in_quotes(item)));
    }
    for (std::uint64_t value = first; value <= last; value += std::max<std::uint64_t>(step, 1)) {
      values.insert(value);
      if (values.size() > max_values) {
        throw Error(fmt::format("--{} has more values than the limit of {}", name, max_values));
      }
    }
  }
  return values;
}

}  // namespace

std::vector<int> WholeRange::operator()(std::string_view option, std::string_view text) const {
  const WholeNumber step{1, each.max};
  const auto values = parse_ranges(option, text, 1, [&](std::string_view number, bool is_step) {
    return is_step ? step(option, number) : each(option, number);
  });
  return {values.begin(), values.end()};
}

std::vector<double> read_share_range(std::string_view option, std::string_view text) {
  const auto parse = [&](std::string_view number, bool /*is_step*/) {
    return static_cast<std::uint64_t>(std::llround(billion * Decimal{0, 1}(option, number)));
  };
  std::vector<double> shares;
  for (const std::uint64_t value : parse_ranges(option, text, 0, parse)) {
    shares.push_back(static_cast<double>(value) / billion);
  }
  return shares;
}

std::vector<Size> sizes_of(const std::vector<int>& rows, const std::vector<int>& cols) {
  std::vector<Size> sizes;
  for (const int height : rows) {
    for (const int width : cols.empty() ? std::vector{height} : cols)
      sizes.push_back({height, width});
  }
  return sizes;
}

}  // namespace shisen::cli
