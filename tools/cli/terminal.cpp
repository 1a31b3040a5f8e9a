#include "tools/cli/terminal.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace shisen::cli {
namespace {

bool written = false;

[[noreturn]] void fail_to_write() {
  throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

}  // namespace

void write_out(std::string_view text) {
  written = true;
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_write();
}

void flush_out() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) fail_to_write();
}

bool has_written_out() { return written; }

void warn(std::string_view message) {
  // Keeps the two streams in order on a terminal. A failure here is reported by flush_out.
  static_cast<void>(std::fflush(stdout));
  static_cast<void>(std::fputs(("shisen: " + printable_lines(message) + "\n").c_str(), stderr));
}

JsonList::JsonList(bool enabled, const Json& head, std::string_view key) : enabled_(enabled) {
  const std::string text = json_text(head);
  if (enabled) print("{},\"{}\":[", text.substr(0, text.size() - 1), key);
}

void JsonList::add(const Json& item) {
  if (enabled_) write_out((std::exchange(empty_, false) ? "\n" : ",\n") + json_text(item));
}

void JsonList::fill(const std::function<void()>& work,
                    const std::function<Json(bool)>& tail) const {
  const auto close = [&](const char* error) {
    Json keys = tail ? tail(error == nullptr) : Json::object();
    if (error != nullptr) keys["error"] = error;
    if (!enabled_) return;
    write_out(empty_ ? "]" : "\n]");
    print("{}{}\n", keys.empty() ? "" : ",", json_text(keys).substr(1));
  };
  try {
    work();
  } catch (const std::exception& error) {
    close(error.what());
    throw;
  }
  close(nullptr);
}

}  // namespace shisen::cli
