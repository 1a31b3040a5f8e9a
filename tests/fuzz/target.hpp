// What the fuzz targets share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace shisen {

inline std::string as_text(const std::uint8_t* data, std::size_t size) {
  return {data, data + size};
}

/// libFuzzer takes the abort, or any exception that gets out, for a finding.
inline void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace shisen
