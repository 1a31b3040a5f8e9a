#include "base/translate.hpp"

#include <map>

#include "base/text.hpp"

namespace shisen {
namespace {

std::map<std::string_view, std::string_view>& translations() {
  static std::map<std::string_view, std::string_view> table;
  return table;
}

}  // namespace

void use_translations(std::string_view table) {
  for (const std::string_view line : split(table, '\n')) {
    if (const auto parts = split(line, '\t'); parts.size() == 2) {
      translations()[parts[0]] = parts[1];
    }
  }
}

std::string_view translated(std::string_view english) {
  const auto found = translations().find(english);
  return found == translations().end() ? english : found->second;
}

}  // namespace shisen
