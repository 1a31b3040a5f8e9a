#include "base/unicode.hpp"

#include <boost/locale/utf.hpp>

#include <clocale>
#include <cwchar>
#include <iterator>

namespace shisen {

using Utf8 = boost::locale::utf::utf_traits<char>;

char32_t take_character(std::string_view& text) {
  const char* next = text.data();
  const char32_t character = Utf8::decode(next, text.data() + text.size());
  const bool is_valid = boost::locale::utf::is_valid_codepoint(character);
  text.remove_prefix(is_valid ? next - text.data() : 1);
  return is_valid ? character : invalid_character;
}

void append_character(std::string& text, char32_t character) {
  Utf8::encode(character, std::back_inserter(text));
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
