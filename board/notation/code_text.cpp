#include "board/notation/code_text.hpp"

#include <algorithm>

#include "board/notation/statement.hpp"

namespace shisen::notation {
namespace {

// `rest` begins with the lexeme in question, which stands outside brackets.
bool ends_statement(Code statement, Code rest) {
  if (rest[0].is("{")) return statement.empty() || is_header(statement);
  if (!rest[0].is(";")) return rest[0].is("}");
  // In `solution(...); "A"` and `board=[...]; answer="A"` a semicolon only parts fields.
  const bool one_follows = rest.size() == 2 || (rest.size() > 2 && rest[2].is(";"));
  if (one_follows) return !rest[1].is_text() && !rest[1].is_name();
  const bool key_follows =
      rest.size() > 2 && rest[1].is("m n board answer expected") && rest[2].is("=");
  const bool after_key = statement.size() > 1 && statement[1].is("=");
  return !key_follows || !after_key || rest.size() > max_side || !call_in(rest).empty();
}

}  // namespace

void CodeText::add(const Line& line) {
  bytes += line.text.size() + sizeof(Line);
  lines.push_back({line.number, texts.emplace_back(line.text), texts.emplace_back(line.original)});
  const auto code = lexemes_of(lines.back());
  for (Code rest = code; !rest.empty(); rest = rest.subspan(1)) {
    const Lexeme& next = rest[0];
    if (next.is("/*")) throw next.error("starts a comment that is not closed on its line");
    if (next.is_text() && !next.text.substr(1).ends_with(next.text[0])) {
      throw ReadError(next.position(), "this quote is not closed");
    }
    if (depth > 16) throw ReadError(next.position(), "brackets nested deeper than the limit of 16");
    if (depth == 0 && ends_statement(statements.back(), rest)) {
      statements.emplace_back();
    } else {
      depth = std::max(0, depth + next.nesting());
      statements.back().push_back(next);
    }
  }
}

void feed_code(Code code, ArrayParser& parser, std::deque<Draft>& boards) {
  const auto parted = [](const Lexeme& a, const Lexeme& b) {
    return a.line != b.line || contains({a.text.end(), b.text.begin()}, "/*");
  };
  while (!code.empty()) {
    const auto last = std::min(std::ranges::adjacent_find(code, parted), code.end() - 1);
    const Line& line = *last->line;
    const std::string_view part(code[0].text.begin(), last->text.end());
    parser.feed({line.number, part, line.original, code[0].position().column}, boards);
    code = {last + 1, code.end()};
  }
}

}  // namespace shisen::notation
