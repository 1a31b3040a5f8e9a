#include "board/notation/lexemes.hpp"

#include <algorithm>

namespace shisen::notation {
namespace {

bool is_in_name(char c) { return is_lower(c) || is_upper(c) || is_digit(c) || is_one_of(c, "_."); }

// In "[A#A, B#]" the marks are mistyped walls.
bool starts_line_comment(std::string_view text) {
  if (text[0] != '#') return text.starts_with("//");
  return text.size() == 1 || is_lower(text[1]) || is_one_of(text[1], " \t\"'");
}

std::size_t lexeme_length(std::string_view text) {
  std::size_t end = 1;
  if (is_one_of(text[0], "\"'")) {
    while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2 : 1;
    return end + 1;
  }
  if (!is_in_name(text[0])) return is_among(text.substr(0, 2), "== != += << :: /*") ? 2 : 1;
  while (end < text.size() && (is_in_name(text[end]) || text.substr(end, 2) == "->")) {
    end += text[end] == '-' ? 2 : 1;
  }
  return end;
}

}  // namespace

bool is_among(std::string_view word, std::string_view words) {
  for (auto at = words.find(word); at != npos && !word.empty(); at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
      return true;
    }
  }
  return false;
}

std::vector<Lexeme> lexemes_of(const Line& line) {
  std::vector<Lexeme> code;
  std::string_view rest = trimmed(line.text);
  while (!rest.empty() && !starts_line_comment(rest)) {
    const std::size_t comment_end = rest.starts_with("/*") ? rest.find("*/", 2) : npos;
    if (comment_end == npos) code.push_back({rest.substr(0, lexeme_length(rest)), &line});
    rest = trimmed(rest.substr(comment_end == npos ? code.back().text.size() : comment_end + 2));
  }
  return code;
}

Code from(Code code, std::string_view words) {
  const auto matches = [&](const Lexeme& x) { return !x.is_text() && is_among(x.member(), words); };
  return {std::ranges::find_if(code, matches), code.end()};
}

Code before(Code code, std::string_view words) {
  std::size_t end = 0;
  for (int depth = 0; end < code.size() && (depth > 0 || !code[end].is(words)); ++end) {
    depth += code[end].nesting();
  }
  return code.first(end);
}

std::vector<Code> items_of(Code code) {
  std::vector<Code> items;
  while (!code.empty()) {
    const Code item = before(code, ",");
    if (!item.empty()) items.push_back(item);
    code = code.subspan(std::min(item.size() + 1, code.size()));
  }
  return items;
}

}  // namespace shisen::notation
