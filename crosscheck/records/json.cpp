#include "crosscheck/records/json.hpp"

#include <fmt/core.h>

#include <charconv>

#include "board/text.hpp"
#include "crosscheck/schedule.hpp"

namespace shisen {
namespace {

constexpr int most_depth = 16;
// An ordered object looks its keys up one by one, so a huge one would take for ever to build.
constexpr std::size_t most_keys = 1000;

BadRecord wrong_type(std::string_view key, std::string_view wanted) {
  return BadRecord{fmt::format("damaged: \"{}\" is not {}", key, wanted)};
}

// Stops at once at nesting or objects far beyond those of any record.
struct Shape {
  std::array<std::size_t, most_depth + 2> keys{};

  bool operator()(int depth, Json::parse_event_t event, const Json& /*value*/) {
    if (depth > most_depth) {
      throw BadRecord(fmt::format("brackets nested deeper than the limit of {}", most_depth));
    }
    if (event == Json::parse_event_t::object_start) keys[depth + 1] = 0;
    if (event == Json::parse_event_t::key && ++keys[depth] > most_keys) {
      throw BadRecord(fmt::format("an object with more keys than the limit of {}", most_keys));
    }
    return true;
  }
};

}  // namespace

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Json parse_object(std::string_view text) {
  // The library would take a NUL, which a crash can leave in a file, for the end of the text.
  if (contains(text, std::string_view("\0", 1))) throw BadRecord("damaged: it holds NUL bytes");
  try {
    Json json = Json::parse(text, Shape());
    if (json.is_object()) return json;
    throw BadRecord("damaged: not a JSON object");
  } catch (const Json::parse_error& error) {
    throw BadRecord(fmt::format("damaged: not valid JSON at byte {}", error.byte));
  } catch (const Json::exception&) {
    throw BadRecord("damaged: a number is out of range");
  }
}

const Json& member(const Json& object, std::string_view key) {
  const auto found = object.find(key);
  if (found == object.end()) throw BadRecord(fmt::format("damaged: \"{}\" is missing", key));
  return *found;
}

const Json& array_in(const Json& object, std::string_view key) {
  if (!member(object, key).is_array()) throw wrong_type(key, "an array");
  return member(object, key);
}

std::string text_in(const Json& object, std::string_view key) {
  if (!member(object, key).is_string()) throw wrong_type(key, "a string");
  return member(object, key);
}

bool flag_in(const Json& object, std::string_view key) {
  if (!member(object, key).is_boolean()) throw wrong_type(key, "true or false");
  return member(object, key);
}

std::uint64_t count_in(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  const std::string digits = value.is_string() ? value.get<std::string>() : value.dump();
  const char* const end = digits.data() + digits.size();
  std::uint64_t count = 0;
  const auto [stop, error] = std::from_chars(digits.data(), end, count);
  if (error != std::errc{} || stop != end || count > endless) throw wrong_type(key, "a count");
  return count;
}

double duration_from(const Json& value, std::string_view what) {
  const double duration = value.is_number() ? value.get<double>() : 0;
  if (duration < 1e-30 || duration > 1e30)
    throw BadRecord(fmt::format("damaged: {} is not a time", what));
  return duration;
}

void require_format(const Json& object, std::string_view format, std::uint64_t version) {
  if (!object.contains("format") || object["format"] != format) {
    throw BadRecord(fmt::format("not in the format {}", format));
  }
  if (const std::uint64_t found = count_in(object, "format_version"); found != version) {
    throw BadRecord(
        fmt::format("format version {}, but this release reads only version {}", found, version));
  }
}

std::string first_difference(const Json& found, const Json& wanted) {
  const Json ours = wanted.flatten();
  const Json theirs = found.flatten();
  for (const Json* side : {&ours, &theirs}) {
    for (const auto& item : side->items()) {
      const Json expected = ours.value(item.key(), Json());
      const Json actual = theirs.value(item.key(), Json());
      if (expected == actual) continue;
      std::string path = item.key().substr(std::min<std::size_t>(item.key().size(), 1));
      std::ranges::replace(path, '/', '.');
      return fmt::format("{} is {}, not {}", path, json_text(actual), json_text(expected));
    }
  }
  return {};
}

}  // namespace shisen
