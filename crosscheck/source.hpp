// Where the pipeline's boards come from: a family, an enumeration or a list.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "crosscheck/schedule.hpp"
#include "generators/enumeration.hpp"
#include "generators/stream.hpp"

namespace shisen {

/// Boards that follow each other in a source, each with the name of where it came from.
struct Batch {
  std::vector<Board> boards;
  std::vector<std::string_view> origins;  ///< Texts that last as long as the program.

  void resize(std::size_t count) {
    boards.resize(count);
    origins.resize(count);
  }
};

inline constexpr std::size_t max_batch = 1024;

/// Boards by index. Board i never depends on which others were asked for, or by which thread.
struct Source {
  /// Fills the whole batch, starting with board `first`.
  std::function<void(std::uint64_t first, Batch&)> fill;
  std::size_t batch_size = max_batch;  ///< So many boards fit a processor's cache.
  std::uint64_t size = endless;

  std::vector<Board> boards(IndexRange range) const;
};

/// `load` makes the board of an index, and returns the name of where it came from.
Source source_by_index(std::size_t batch_size,
                       std::function<std::string_view(std::uint64_t, Board&)> load);

/// The boards of one of the recipes in generators/stages/.
template <typename Recipe>
Source recipe_source(Recipe recipe) {
  return source_by_index(
      Recipe::batch_size,
      std::bind_front(&Recipe::load, std::make_shared<Recipe>(std::move(recipe))));
}

/// The oracle's verdict, for the families that need one. Safe from any thread.
Outcome outcome_by_oracle(const Board& board, const Rules& rules);

inline BoardStream open_stream(const StreamSpec& spec) { return {spec, outcome_by_oracle}; }

Source stream_source(const StreamSpec& spec);

inline Schedule stream_schedule(IndexRange range, Shard shard = {}) {
  return {range, block_size_for(range.count, 4096), shard};
}

/// The first of the boards has the index `offset`.
Source list_source(std::vector<Board> boards, std::string_view origin, std::uint64_t offset = 0);

/// Spreads each board of an enumeration over a larger one.
struct Stretch {
  Size size;
  std::uint64_t seed = 0;
};

/// Whether an empty row or column never changes an answer.
constexpr bool stretching_is_exact(const Rules& rules) {
  return SupportedRules{.min_bends = 0, .ring = true, .four_copies = true, .kinds = max_kinds}
      .include(rules);
}

/// Throws Error if the boards cannot be stretched like that.
Source enumeration_source(const Space& space, std::optional<Stretch> stretch = std::nullopt);
/// The tight boards with up to so many pieces; the space says all but the size. Throws as above,
/// and under rules for which they would not stand for larger boards.
Source tight_source(int pieces, const Space& space, std::optional<Stretch> stretch = std::nullopt);

inline Schedule enumeration_schedule(const Source& all, Shard shard = {}) {
  return {{0, all.size}, block_size_for(all.size, 65536), shard};
}

}  // namespace shisen
