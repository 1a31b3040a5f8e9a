#include "tools/support/json.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "tools/support/text.hpp"

namespace shisen {
namespace {

constexpr std::size_t max_depth = 16;
// An ordered object looks its keys up one by one, so a huge one would take for ever to build.
constexpr std::size_t max_keys = 1000;

BadRecord wrong_type(std::string_view key, std::string_view wanted) {
  return BadRecord{fmt::format("damaged: \"{}\" is not {}", key, wanted)};
}

constexpr std::size_t max_values = 400'000;

// Refuses a text far beyond the shape of any record, before the library spends memory on it.
void check_shape(std::string_view text) {
  const auto require = [](bool holds, std::string_view what, std::size_t limit) {
    if (!holds) throw BadRecord(fmt::format("{} than the limit of {}", what, with_commas(limit)));
  };
  std::vector<std::size_t> keys{0};
  std::size_t values = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); at += in_string && text[at] == '\\' ? 2 : 1) {
    const char c = text[at];
    in_string = in_string != (c == '"');
    if (in_string) continue;
    if (c == '[' || c == '{') keys.push_back(0);
    if ((c == ']' || c == '}') && keys.size() > 1) keys.pop_back();
    if (c == ':') ++keys.back();
    if (is_one_of(c, ",[{")) ++values;
    require(keys.size() <= max_depth + 1, "brackets nested deeper", max_depth);
    require(keys.back() <= max_keys, "an object with more keys", max_keys);
    require(values <= max_values, "more values", max_values);
  }
}

}  // namespace

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Json parse_object(std::string_view text) {
  // The library would take a NUL, which a crash can leave in a file, for the end of the text.
  if (contains(text, std::string_view("\0", 1))) throw BadRecord("damaged: it holds NUL bytes");
  check_shape(text);
  try {
    Json json = Json::parse(text);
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
  if (error != std::errc{} || stop != end || !std::in_range<std::int64_t>(count)) {
    throw wrong_type(key, "a count");
  }
  return count;
}

double duration_from(const Json& value, std::string_view what) {
  const double duration = value.is_number() ? value.get<double>() : 0;
  if (duration < 1e-30 || duration > 1e30) {
    throw BadRecord(fmt::format("damaged: {} is not a time", what));
  }
  return duration;
}

void require_format(const Json& object, std::string_view format, std::uint64_t version) {
  if (!object.contains("format") || object["format"] != format) {
    throw BadRecord(fmt::format("not in the format {}", format));
  }
  if (const std::uint64_t found = count_in(object, "format_version");
      found < 1 || found > version) {
    throw BadRecord(fmt::format("format version {}, but this release reads only up to version {}",
                                found, version));
  }
}

void require_readable(std::string_view text, std::string_view what) {
  naming_errors(fmt::format("{} was not written, since it could not be read back", what), [&] {
    if (text.size() > max_record_bytes)
      throw BadRecord(fmt::format("more bytes than the limit of {} MiB", max_record_bytes >> 20));
    check_shape(text);
  });
}

std::string first_difference(const Json& found, const Json& wanted, const std::string& path) {
  if (found.is_object() && wanted.is_object()) {
    for (const Json* side : {&wanted, &found}) {
      for (const auto& item : side->items()) {
        std::string inner =
            first_difference(found.value(item.key(), Json()), wanted.value(item.key(), Json()),
                             path + (path.empty() ? "" : ".") + item.key());
        if (!inner.empty()) return inner;
      }
    }
    return {};
  }
  if (found == wanted) return {};
  return fmt::format("{} is {:.200}, not {:.200}", path, json_text(found), json_text(wanted));
}

}  // namespace shisen
