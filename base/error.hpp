// Errors that a user can put right.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace shisen {

class Error : public std::invalid_argument {
 public:
  /// `topic` is a literal that names the setting at fault, such as "family". Only the command line
  /// knows which flag that is (cli/main.cpp).
  explicit Error(const std::string& message, const char* topic = "")
      : std::invalid_argument(message), topic_(topic) {}

  std::string_view topic() const { return topic_; }
  void prepend(const std::string& text) { *this = Error(text + what(), topic_); }

 private:
  const char* topic_;
};

/// Runs `work`, and puts the name of a file or a solution before the message of any Error.
template <typename Work>
auto naming_errors(const std::string& name, const Work& work) {
  try {
    return work();
  } catch (Error& error) {
    error.prepend(name + ": ");
    throw;
  }
}

}  // namespace shisen
