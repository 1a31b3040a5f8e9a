#include "tools/support/unicode.hpp"

#include <boost/endian/conversion.hpp>
#include <boost/locale/utf.hpp>

#include <clocale>
#include <cstring>
#include <cwchar>
#include <iterator>

#include "base/text.hpp"

namespace shisen {

namespace utf = boost::locale::utf;
using Utf8 = utf::utf_traits<char>;
using Utf16 = utf::utf_traits<char16_t>;

std::string take_utf16(std::string& bytes, std::endian order) {
  std::u16string units(bytes.size() / 2, 0);
  std::memcpy(units.data(), bytes.data(), 2 * units.size());
  if (order != std::endian::native) {
    for (char16_t& unit : units) boost::endian::endian_reverse_inplace(unit);
  }
  std::string text;
  auto taken = units.begin();
  for (auto next = taken; next != units.end(); taken = next) {
    const utf::code_point character = Utf16::decode(next, units.end());
    if (character == utf::incomplete) break;
    Utf8::encode(character == utf::illegal ? U'\uFFFD' : character, std::back_inserter(text));
  }
  bytes.erase(0, 2 * (taken - units.begin()));
  return text;
}

std::size_t display_width(std::string_view text) {
  // The C library knows the widths only in a UTF-8 locale, which the user's need not be.
  static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  auto* const usual = uselocale(utf8);
  std::size_t width = 0;
  while (!text.empty()) {
    const int columns = wcwidth(static_cast<wchar_t>(take_character(text)));
    width += columns < 0 ? 1 : columns;
  }
  uselocale(usual);
  return width;
}

}  // namespace shisen
