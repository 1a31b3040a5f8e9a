// Cuts a run into blocks, and deals them to shards.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>

namespace shisen {

/// More boards than any run gets through, with room to add an index.
inline constexpr std::uint64_t endless = std::numeric_limits<std::int64_t>::max();

struct IndexRange {
  std::uint64_t first = 0;
  std::uint64_t count = 0;

  constexpr std::uint64_t end() const { return first + count; }
};

inline constexpr std::uint64_t max_shards = 1'000'000;

struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;

  constexpr bool operator==(const Shard&) const = default;
};

/// About the square root: few enough blocks that starting a worker for each is cheap, and enough
/// that threads and shards get even shares. Stored results rely on this staying as it is.
constexpr std::uint64_t block_size_for(std::uint64_t boards, std::uint64_t largest) {
  const std::uint64_t root = std::uint64_t{1} << (std::bit_width(boards) + 1) / 2;
  return std::clamp<std::uint64_t>(root, 16, largest);
}

/// Indices cut into blocks, which are dealt to the shards in turn. Each block gets fresh sessions,
/// so that even a solution that keeps state behaves the same however those blocks are shared out.
struct Schedule {
  IndexRange range;
  std::uint64_t block_size = 1;
  Shard shard;

  /// How many blocks this shard has.
  constexpr std::uint64_t blocks() const {
    const std::uint64_t all = range.count / block_size + (range.count % block_size != 0 ? 1 : 0);
    return all / shard.count + (shard.index < all % shard.count ? 1 : 0);
  }

  /// One of those, counted from 0.
  constexpr IndexRange block(std::uint64_t number) const {
    const std::uint64_t offset = (number * shard.count + shard.index) * block_size;
    return {range.first + offset, std::min(block_size, range.count - offset)};
  }

  /// How many boards the shard's first `count` blocks hold.
  constexpr std::uint64_t boards_in(std::uint64_t count) const {
    return count == 0 ? 0 : (count - 1) * block_size + block(count - 1).count;
  }
  constexpr std::uint64_t boards() const { return boards_in(blocks()); }
};

}  // namespace shisen
