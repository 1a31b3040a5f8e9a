// All output goes through here. Text from a user or a solution must be made printable() first.
#pragma once

#include "base/colour.hpp"
#include "tools/support/json.hpp"
#include "tools/support/text.hpp"

namespace shisen::cli {

/// To standard output. Both throw if it cannot be written, so that no full disk or closed pipe
/// passes for success.
void write_out(std::string_view text);
void flush_out();
bool has_written_out();

template <typename... Values>
void print(fmt::format_string<Values...> format, Values&&... values) {
  write_out(fmt::format(format, std::forward<Values>(values)...));
}

/// A diagnostic on standard error, made printable.
void warn(std::string_view message);

/// Prints an object with an array of any length, without holding it in memory. Unless `enabled`,
/// it prints nothing.
class JsonList {
 public:
  JsonList(bool enabled, const Json& head, std::string_view key);

  explicit operator bool() const { return enabled_; }
  void add(const Json& item);
  /// Runs `work`, and closes the object even if that throws, with the message under `error`.
  /// `tail` gives the keys after the array; its argument is whether the work succeeded.
  void fill(const std::function<void()>& work, const std::function<Json(bool)>& tail = {}) const;

 private:
  bool enabled_;
  bool empty_ = true;
};

}  // namespace shisen::cli
