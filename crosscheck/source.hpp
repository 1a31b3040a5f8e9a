// Where the pipeline's boards come from: a family, an enumeration or a list.
#pragma once

#include <cstdint>
#include <functional>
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

/// Boards by index. Board i never depends on which others were asked for, or by which thread.
class Source {
 public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  /// Fills the whole batch, starting with board `first`.
  virtual void fill(std::uint64_t first, Batch& batch) const = 0;
  /// How many boards make a batch that fits a processor's cache.
  virtual std::size_t batch_size() const = 0;
  static constexpr std::size_t max_batch = 1024;

  std::vector<Board> boards(IndexRange range) const;

 protected:
  static std::size_t batch_size_for(Size largest);
};

/// The oracle's verdict, for the families that need one. Safe from any thread.
Outcome outcome_by_oracle(const Board& board, const Rules& rules);

inline BoardStream open_stream(const StreamSpec& spec) { return {spec, outcome_by_oracle}; }

/// The boards of one of the recipes in generators/stages/.
template <typename Recipe>
class RecipeSource final : public Source {
 public:
  explicit RecipeSource(Recipe recipe) : recipe_(std::move(recipe)) {}

  void fill(std::uint64_t first, Batch& batch) const override {
    for (std::size_t i = 0; i < batch.boards.size(); ++i) {
      batch.origins[i] = recipe_.load(first + i, batch.boards[i]);
    }
  }
  std::size_t batch_size() const override { return Recipe::batch_size; }

 private:
  Recipe recipe_;
};

class StreamSource final : public Source {
 public:
  explicit StreamSource(const StreamSpec& spec) : stream_(open_stream(spec)) {}

  void fill(std::uint64_t first, Batch& batch) const override;
  std::size_t batch_size() const override;

  static Schedule schedule(IndexRange range, Shard shard = {}) {
    return {range, block_size_for(range.count, 4096), shard};
  }

 private:
  BoardStream stream_;
};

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

class EnumerationSource final : public Source {
 public:
  /// Throws Error if the boards cannot be stretched like that.
  explicit EnumerationSource(const Space& space, std::optional<Stretch> stretch = std::nullopt);
  /// The tight boards with up to so many pieces; the space says all but the size. Throws as above,
  /// and under rules for which they would not stand for larger boards.
  EnumerationSource(int pieces, const Space& space, std::optional<Stretch> stretch);

  void fill(std::uint64_t first, Batch& batch) const override;
  std::size_t batch_size() const override {
    return batch_size_for(stretch_ ? stretch_->size : largest_);
  }

  /// Board `index`, into one place of a batch.
  void load(std::uint64_t index, Batch& batch, std::size_t place) const;
  std::uint64_t size() const { return size_; }
  Schedule schedule(Shard shard = {}) const {
    return {{0, size()}, block_size_for(size(), 65536), shard};
  }

 private:
  void require_room_to_stretch() const;

  std::function<void(std::uint64_t first, std::span<Board>)> load_;
  std::uint64_t size_ = 0;
  Size largest_;
  std::optional<Stretch> stretch_;
};

class ListSource final : public Source {
 public:
  /// The first of the boards has the index `offset`.
  ListSource(std::vector<Board> boards, std::string_view origin, std::uint64_t offset = 0)
      : boards_(std::move(boards)), origin_(origin), offset_(offset) {}

  void fill(std::uint64_t first, Batch& batch) const override;
  std::size_t batch_size() const override;

  std::size_t size() const { return boards_.size(); }

 private:
  std::vector<Board> boards_;
  std::string_view origin_;
  std::uint64_t offset_;
};

}  // namespace shisen
