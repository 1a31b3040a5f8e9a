#include "tools/cli/present/progress_bar.hpp"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "tools/cli/terminal.hpp"

namespace shisen::cli {
namespace {

// With line wrap switched off, so that a narrow terminal does not fill with old bars.
void overwrite_line(const std::string& text) {
  static const bool enabled = isatty(STDERR_FILENO) != 0;
  if (enabled) {
    static_cast<void>(std::fputs(("\r\x1b[?7l" + text + "\x1b[K\x1b[?7h").c_str(), stderr));
  }
}

}  // namespace

ProgressBar::ProgressBar(std::string_view label) : label_(label) { flush_out(); }
ProgressBar::~ProgressBar() { wipe(); }

void ProgressBar::wipe() {
  if (std::exchange(is_drawn_, false)) overwrite_line("");
}

void ProgressBar::show(double share, std::string_view detail) {
  if (!first_share_) watch_ = {};
  first_share_ = first_share_.value_or(share);
  if (share <= *first_share_ || share >= 1 || watch_.seconds() < 1) return show_part(share, detail);
  const double left = watch_.seconds() * (1 - share) / (share - *first_share_);
  show_part(share, fmt::format("{}  {} left", detail, format_seconds(left)));
}

void ProgressBar::show_part(double share, std::string_view name) {
  constexpr int width = 20;
  share = std::clamp(share, 0.0, 1.0);
  const std::string bar(static_cast<std::size_t>(share * width), '#');
  overwrite_line(fmt::format("{} [{:<{}}] {:3.0f}%  {}", label_, bar, width, 100 * share, name));
  is_drawn_ = true;
}

void ProgressBar::note(std::string_view message) {
  wipe();
  warn(message);
}

}  // namespace shisen::cli
