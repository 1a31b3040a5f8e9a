#pragma once

#include <optional>
#include <string_view>

#include "base/json.hpp"
#include "bruteforce/oracle.hpp"
#include "bruteforce/playback.hpp"
#include "generators/stream.hpp"

// The pieces of JSON that several commands share. docs/json.md documents every key.
namespace shisen::cli {

/// The keys that every command's object starts with.
Json json_header(std::string_view command, const Rules& rules = judge_rules,
                 std::optional<std::uint64_t> seed = std::nullopt);

Json json_of(const Rules& rules);
Json json_of(const StreamSpec& spec);
Json json_of(const OracleOptions& oracle);
Json json_of(const Playback& playback);

void print_json(const Json& json);
void print_json_error(std::string_view message);

/// Prints an object whose last key is an array of any length, without holding it in memory.
class JsonList {
 public:
  JsonList(const Json& head, std::string_view key);

  void add(const Json& item);
  void close(const Json& tail = Json::object()) const;

 private:
  bool empty_ = true;
};

/// Runs `work`. If that throws, the list is closed with the error, so that it can still be parsed.
template <typename Work>
void closing_on_error(std::optional<JsonList>& list, const Work& work) {
  try {
    work();
  } catch (const std::exception& error) {
    if (list) list->close({{"error", error.what()}});
    throw;
  }
}

}  // namespace shisen::cli
