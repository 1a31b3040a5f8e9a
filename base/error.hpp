// Errors that a user can put right.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace shisen {

/// The setting that is at fault in an error. Only the command line knows which flag that is.
enum class Topic : std::uint8_t {
  none,
  family,
  rules,
  set,
  space,
  // Only tools/ uses the rest.
  cost,
  count,
  java_name,
  language,
  positions,
  samples,
  sanitizer,
  solver,
  target,
};

class Error : public std::invalid_argument {
 public:
  explicit Error(const std::string& message, Topic topic = Topic::none)
      : std::invalid_argument(message), topic_(topic) {}

  Topic topic() const { return topic_; }
  void prepend(const std::string& text) { *this = Error(text + what(), topic_); }

 private:
  Topic topic_;
};

}  // namespace shisen
