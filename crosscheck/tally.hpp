// Counts of the boards that a run judged.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "bruteforce/oracle.hpp"
#include "crosscheck/source.hpp"

namespace shisen {

/// Boards are counted by their longer side, up to each of these.
inline constexpr std::array size_classes{3, 8, 30, 99, judge_side, max_side};

/// The index of its class.
std::size_t size_class_of(Size size);

/// "4-8", "100".
std::string size_class_name(std::size_t index);

struct OriginCount {
  std::uint64_t boards = 0;
  std::uint64_t solvable = 0;

  bool operator==(const OriginCount&) const = default;
};

/// What a run covered. boards = by_search + by_proof + undecided.
struct Tally {
  std::uint64_t boards = 0;
  std::uint64_t solvable = 0;
  std::uint64_t by_search = 0;
  std::uint64_t by_proof = 0;
  std::uint64_t undecided = 0;
  /// Impossible boards that could have had a proof, and were searched to the end.
  std::uint64_t searched_out = 0;
  std::uint64_t refereed = 0;  ///< Boards whose answer was confirmed by walking paths.
  std::array<std::uint64_t, size_classes.size()> by_size{};
  std::map<std::string, OriginCount> by_origin;

  std::uint64_t size() const { return boards; }
  /// Counts as many of the batch's boards as there are results.
  void count(const Batch& batch, std::span<const OracleResult> results);
  Tally& operator+=(const Tally& other);
  bool operator==(const Tally&) const = default;
};

}  // namespace shisen
