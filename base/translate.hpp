// Messages in the reader's language. The English text is the key, as with gettext; unlike that,
// it needs no locale to be installed.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace shisen {

/// Lines of "English<TAB>translation", which must outlive the program. Call it before any thread
/// starts.
void use_translations(std::string_view table);

/// The English itself, if the table has nothing for it.
std::string_view translated(std::string_view english);

/// Formats a message. A translation may reorder the values, as {1} {0}.
template <typename... Values>
std::string tr(fmt::format_string<const Values&...> english, const Values&... values) {
#if FMT_VERSION >= 100000
  const fmt::string_view key = english.get();
#else
  const fmt::string_view key = english;
#endif
  return fmt::vformat(translated({key.data(), key.size()}), fmt::make_format_args(values...));
}

}  // namespace shisen
