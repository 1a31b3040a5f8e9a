#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/clock.hpp"

namespace shisen::cli {

/// A bar on standard error, if that is a terminal. It is wiped when it goes out of scope.
class ProgressBar {
 public:
  /// `already` is the share that was done before this run, and so says nothing about its pace.
  explicit ProgressBar(std::string_view label, double already = 0);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(double share, std::string_view detail = {});
  /// For work in parts of unknown length, where no time left can be given.
  void show_part(double share, std::string_view name);
  void show_steps(std::uint64_t done, std::uint64_t total);

 private:
  std::string label_;
  double already_;
  bool enabled_;
  Stopwatch watch_;
};

}  // namespace shisen::cli
