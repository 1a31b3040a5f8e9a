#include "cli/present/progress.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "base/text.hpp"
#include "cli/terminal.hpp"

namespace shisen::cli {
namespace {

constexpr int bar_width = 20;

// With line wrap switched off, so that a narrow terminal does not fill with old bars.
void overwrite_line(const std::string& text) {
  static_cast<void>(std::fputs(("\r\x1b[?7l" + text + "\x1b[K\x1b[?7h").c_str(), stderr));
}

}  // namespace

ProgressBar::ProgressBar(std::string_view label, double already)
    : label_(printable(label)), already_(already), enabled_(isatty(STDERR_FILENO) != 0) {
  flush_out();
}

ProgressBar::~ProgressBar() {
  if (enabled_) overwrite_line("");
}

void ProgressBar::show(double share, std::string_view detail) {
  if (!enabled_) return;
  share = std::clamp(share, 0.0, 1.0);
  std::string line = fmt::format("{} [{:<{}}] {:3.0f}%  {}", label_,
                                 std::string(static_cast<std::size_t>(share * bar_width), '#'),
                                 bar_width, 100 * share, detail);
  if (share > already_ && watch_.seconds() > 1) {
    line += fmt::format("  {} left",
                        format_seconds(watch_.seconds() * (1 - share) / (share - already_)));
  }
  overwrite_line(line);
}

void ProgressBar::show_part(double share, std::string_view name) {
  watch_ = {};
  show(share, name);
}

void ProgressBar::show_steps(std::uint64_t done, std::uint64_t total) {
  show(static_cast<double>(done) / static_cast<double>(total),
       fmt::format("{} of {}", with_commas(done), with_commas(total)));
}

}  // namespace shisen::cli
