#pragma once

#include <algorithm>
#include <vector>

namespace shisen {

/// There must be a value.
inline double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

}  // namespace shisen
