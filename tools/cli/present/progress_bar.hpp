// Progress as a bar on standard error, if that is a terminal.
#pragma once

#include <optional>
#include <string>

#include "base/clock.hpp"
#include "base/progress.hpp"

namespace shisen::cli {

/// It is wiped when it goes out of scope.
class ProgressBar final : public Progress {
 public:
  explicit ProgressBar(std::string_view label);
  ~ProgressBar() override;

  void show(double share, std::string_view detail) override;
  void show_part(double share, std::string_view name) override;
  void note(std::string_view message) override;
  /// Before anything else is printed.
  void wipe();

 private:
  std::string label_;
  /// The time left is estimated from here on, since a resumed run starts with work done.
  std::optional<double> first_share_;
  Stopwatch watch_;
  bool is_drawn_ = false;
};

}  // namespace shisen::cli
