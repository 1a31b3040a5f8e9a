// Random boards by index.
#pragma once

#include <cstdint>

#include "generators/family.hpp"

namespace shisen {

struct StreamSpec {
  std::string family = "mix";
  std::uint64_t seed = 0;
  BoardOptions options;
  Rules rules;
};

/// An endless run of random boards, in which board i is a pure function of the spec and i.
class BoardStream {
 public:
  /// Throws Error if the family is not among those given, or cannot meet the options.
  BoardStream(StreamSpec spec, OutcomeFunction outcome_of,
              std::span<const Family> among = families());

  /// Safe from any thread. Throws std::invalid_argument if the options are so tight that every
  /// attempt at this board fails.
  Board at(std::uint64_t index) const;
  /// The same, written over another board, whose memory it reuses. Returns the family that built
  /// it, which is never a mix.
  const Family& load(std::uint64_t index, Board& board) const;

  const StreamSpec& spec() const { return spec_; }

 private:
  bool try_once(const Family& family, bool swarm, Random& random, Board& board) const;

  StreamSpec spec_;
  const Family* family_;
  std::vector<const Family*> parts_;  ///< Of a mix: each as many times as its weight.
  OutcomeFunction outcome_of_;
};

/// A different one each time.
std::uint64_t draw_seed();

}  // namespace shisen
