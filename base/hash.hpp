// A hash for whatever is stored or compared between machines.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace shisen {

/// FNV-1a, which unlike std::hash is the same everywhere. Pass a hash back in to extend it.
constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0xCBF29CE484222325) {
  for (const char c : text) hash = (hash ^ static_cast<std::uint8_t>(c)) * 0x100000001B3;
  return hash;
}

inline std::string in_hex(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace shisen
