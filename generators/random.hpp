// Random numbers that are the same on every machine.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace shisen {

/// The SplitMix64 finaliser: neighbouring numbers give unrelated ones.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

/// Several small choices from one random word, at a multiplication each. The product of their
/// counts should stay far below 2^64.
class Dice {
 public:
  explicit constexpr Dice(std::uint64_t word) : word_(word) {}

  /// From 0 to count - 1.
  constexpr int below(std::uint32_t count) {
    const auto choice = static_cast<int>((word_ >> 32) * count >> 32);
    word_ *= count;
    return choice;
  }

 private:
  std::uint64_t word_;
};

/// SplitMix64, with its own distributions: those of the standard library differ between vendors.
/// Never draw twice among the arguments of one call or operator, whose order compilers choose.
class Random {
 public:
  /// An independent stream for each seed and index.
  constexpr Random(std::uint64_t seed, std::uint64_t index)
      : state_(scramble(scramble(seed + step) + index)) {}

  constexpr std::uint64_t next() { return scramble(state_ += step); }

  /// From 0 to count - 1. The bias is under count / 2^32.
  constexpr int below(std::int64_t count) { return static_cast<int>((next() >> 32) * count >> 32); }
  /// Both ends included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  constexpr bool one_in(int count) { return below(count) == 0; }

  template <typename T>
  constexpr T pick(std::initializer_list<T> choices) {
    return std::data(choices)[below(std::ssize(choices))];
  }

  template <typename Range>
  constexpr void shuffle(Range& items) {
    for (auto left = std::ssize(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t step = 0x9E3779B97F4A7C15;

  std::uint64_t state_;
};

}  // namespace shisen
