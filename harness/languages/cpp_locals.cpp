// Finds local variables that have no initialiser. It reads C++ only roughly, so it serves only to
// name a variable in a failure that the unchanged file has shown, and an experiment confirms the
// name.

#include <algorithm>

#include "harness/languages/cpp.hpp"

namespace shisen::cpp {
namespace {

bool is_name_character(char c) { return is_upper(c) || is_lower(c) || is_digit(c) || c == '_'; }

// Where the comment, literal or directive that starts here ends. `start` if none does.
std::size_t end_of_skipped(std::string_view text, std::size_t start) {
  const std::string_view rest = text.substr(start);
  if (rest.starts_with("/*")) return std::min(text.find("*/", start + 2), text.size() - 2) + 2;
  const bool in_number = rest[0] == '\'' && start > 0 && is_digit(text[start - 1]);
  const bool is_line = rest.starts_with("//") || rest[0] == '#';
  if (!is_line && (in_number || !is_one_of(rest[0], "\"'"))) return start;
  const char closer = is_line ? '\n' : rest[0];
  std::size_t at = start + 1;
  while (at < text.size() && text[at] != closer) at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

// With comments, literals and directives turned into spaces.
std::string code_only(std::string_view text) {
  std::string code(text);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = end_of_skipped(text, at);
    if (end == at) ++at;
    for (; at < end; ++at) code[at] = text[at] == '\n' ? '\n' : ' ';
  }
  return code;
}

std::string_view take_name(std::string_view& text) {
  text = trimmed(text);
  const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_name_character));
  text = trimmed(text.substr(name.size()));
  return name;
}

// The names that a statement such as `int a, b[9], c = 1` leaves without a value.
std::vector<std::string_view> unset_names(std::string_view statement) {
  static const auto types = split(
      "bool char short int long unsigned signed float double size_t ll int64_t uint64_t uint32_t "
      "uint8_t",
      ' ');
  bool has_type = false;
  for (std::string_view rest = statement; std::ranges::count(types, take_name(rest)) > 0;
       statement = rest) {
    has_type = true;
  }
  std::vector<std::string_view> names;
  int depth = 0;
  for (std::size_t start = 0, at = 0; has_type && at <= statement.size(); ++at) {
    const char c = at < statement.size() ? statement[at] : ',';
    depth += int{is_one_of(c, "([{")} - int{is_one_of(c, ")]}")};
    if (c != ',' || depth != 0) continue;
    std::string_view rest = statement.substr(start, at - start);
    const std::string_view name = take_name(rest);
    const bool is_bare =
        rest.empty() || (rest[0] == '[' && rest.back() == ']' && !contains(rest, "="));
    if (!name.empty() && is_bare && !is_digit(name[0])) names.push_back(name);
    start = at + 1;
  }
  return names;
}

bool opens_code(std::string_view before) {
  before = trimmed(before);
  std::size_t start = before.size();
  while (start > 0 && is_name_character(before[start - 1])) --start;
  const std::string_view last_word = before.substr(start);
  return before.ends_with(')') ||
         std::ranges::count(split("const else do try noexcept", ' '), last_word) > 0;
}

}  // namespace

std::string with_filled_locals(const fs::path& file, std::vector<Variable>& found) {
  const std::string text = replace_all(read_file(file), "\xEF\xBB\xBF", "");
  const std::string whole = code_only(text);
  const std::string_view code = whole;
  struct Scope {
    bool is_code = false;
    std::size_t statement = 0;  ///< Where the one in hand began.
    int parentheses = 0;
  };
  std::vector<Scope> scopes(1);
  std::string result;
  for (std::size_t at = 0; at < code.size(); ++at) {
    result += text[at];
    Scope& scope = scopes.back();
    const std::string_view statement = code.substr(scope.statement, at - scope.statement);
    scope.parentheses += int{code[at] == '('} - int{code[at] == ')'};
    if (code[at] == '{') {
      scopes.push_back(
          {opens_code(statement) || (scope.is_code && trimmed(statement).empty()), at + 1});
    } else if (code[at] == '}' && scopes.size() > 1) {
      const bool ends_statement = scope.is_code;
      scopes.pop_back();
      if (ends_statement && scopes.back().parentheses == 0) scopes.back().statement = at + 1;
    } else if (code[at] == ';' && scope.parentheses == 0) {
      for (const std::string_view name :
           scope.is_code ? unset_names(statement) : std::vector<std::string_view>()) {
        const int line = 1 + static_cast<int>(std::count(code.begin(), name.begin(), '\n'));
        found.push_back({.name = std::string(name),
                         .declared = {file, line},
                         .key = fmt::format("<{}>", found.size())});
        result += fmt::format(R"( shisen_fill("{0}", &{1}, sizeof {1});)", found.back().key, name);
      }
      scope.statement = at + 1;
    }
  }
  return result;
}

}  // namespace shisen::cpp
