// Which standard header a file forgot. Any other header could clash with the file's own names.

#include <algorithm>

#include "harness/languages/cpp.hpp"

namespace shisen::cpp {
namespace {

struct Header {
  std::string_view name;
  std::string_view declares;
};

constexpr std::array standard_headers{
    Header{"algorithm",
           "all_of any_of binary_search copy count count_if fill fill_n find find_if for_each "
           "lower_bound max max_element min min_element minmax next_permutation none_of remove "
           "remove_if replace reverse sort stable_sort transform unique upper_bound"},
    Header{"array", "array"},
    Header{"bitset", "bitset"},
    Header{"cassert", "assert"},
    Header{"cctype", "isalpha isupper tolower toupper"},
    Header{"climits", "CHAR_MAX INT_MAX INT_MIN LLONG_MAX LONG_MAX UINT_MAX"},
    Header{"cmath", "ceil fabs floor hypot pow round sqrt"},
    Header{"cstdint", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"},
    Header{"cstdio", "printf puts scanf"},
    Header{"cstdlib", "abs exit"},
    Header{"cstring", "memcmp memcpy memset strcmp strcpy strlen"},
    Header{"deque", "deque"},
    Header{"functional", "function greater"},
    Header{"iostream", "cerr cin cout endl"},
    Header{"list", "list"},
    Header{"map", "map multimap"},
    Header{"memory", "make_shared make_unique shared_ptr unique_ptr"},
    Header{"numeric", "accumulate iota"},
    Header{"optional", "nullopt optional"},
    Header{"queue", "priority_queue queue"},
    Header{"set", "multiset set"},
    Header{"sstream", "basic_stringstream istringstream ostringstream stringstream"},
    Header{"stack", "stack"},
    Header{"string", "string to_string"},
    Header{"tuple", "make_tuple tie tuple"},
    Header{"unordered_map", "unordered_map"},
    Header{"unordered_set", "unordered_set"},
    Header{"vector", "vector"}};

// An error opens with the name that it is about, as in 'queue' or ‘std::array<int, 4>’.
std::string first_quoted_name(std::string_view error) {
  const std::string text = replace_all(replace_all(std::string(error), "‘", "'"), "’", "'");
  const auto parts = split(text, '\'');
  if (parts.size() < 3) return {};
  const std::string_view name = parts[1].substr(0, parts[1].find('<'));
  return std::string(name.substr(name.rfind(':') + 1));
}

}  // namespace

Headers headers_named_in(std::string_view messages) {
  Headers headers;
  for (const std::string_view line : split(messages, '\n')) {
    const std::size_t error = line.find("error: ");
    if (error == npos) continue;
    const std::string name = first_quoted_name(line.substr(error));
    for (const Header& header : standard_headers) {
      if (std::ranges::count(split(header.declares, ' '), name) > 0) headers.insert(header.name);
    }
  }
  return headers;
}

Headers common_headers() {
  Headers headers;
  for (const Header& header : standard_headers) headers.insert(header.name);
  return headers;
}

}  // namespace shisen::cpp
