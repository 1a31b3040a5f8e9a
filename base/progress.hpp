// How long work tells its caller where it stands, without printing anything itself.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/text.hpp"

namespace shisen {

/// Ignores what it is told; the command line has one that draws a bar. Call it from one thread.
class Progress {
 public:
  virtual ~Progress() = default;

  /// The share of the whole work that is done.
  virtual void show(double /*share*/, std::string_view /*detail*/) {}
  /// The share of one part, which says nothing of how long the rest will take.
  virtual void show_part(double /*share*/, std::string_view /*name*/) {}
  /// Something that the user should read now, and that is no part of the result.
  virtual void note(std::string_view /*message*/) {}

  void show_steps(std::uint64_t done, std::uint64_t total) {
    show(double(done) / double(total), with_commas(done) + " of " + with_commas(total));
  }
};

inline Progress no_progress;

}  // namespace shisen
