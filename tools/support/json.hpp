// Reads JSON that may be damaged, and writes JSON that is safe to print.
#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace shisen {

using Json = nlohmann::ordered_json;

/// The most that one JSON document may take, so that parsing it takes little time and memory.
inline constexpr std::size_t max_record_bytes = 8 << 20;

/// A stored file that cannot be used. The message says why; the caller says which file.
class BadRecord : public Error {
 public:
  using Error::Error;
};

/// On one line, in ASCII. Bytes that are not UTF-8 are replaced.
std::string json_text(const Json& json);

template <typename T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

/// As a decimal string, since readers round numbers past 2^53.
inline Json in_digits(std::optional<std::uint64_t> number) {
  return number ? Json(std::to_string(*number)) : Json();
}

/// All of these throw BadRecord.
Json parse_object(std::string_view text);
const Json& member(const Json& object, std::string_view key);
const Json& array_in(const Json& object, std::string_view key);
std::string text_in(const Json& object, std::string_view key);
bool flag_in(const Json& object, std::string_view key);
/// A number or a decimal string, from 0 to 2^63 - 1.
std::uint64_t count_in(const Json& object, std::string_view key);
/// A number above 0 that could be a time. `what` names it in the message.
double duration_from(const Json& value, std::string_view what);
/// Refuses a format other than this one, and a version from a later release.
void require_format(const Json& object, std::string_view format, std::uint64_t version);

/// Throws Error if the text of a record is past a limit of its readers. `what` names it.
void require_readable(std::string_view text, std::string_view what);

/// Where two values first differ, as in `options.rows is 3, not 4`. Empty if they do not. `path`
/// leads to the two.
std::string first_difference(const Json& found, const Json& wanted, const std::string& path = "");

}  // namespace shisen
