#include "board/notation/statements.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "board/notation/line_forms.hpp"

namespace shisen::notation {
namespace {

// Enough of a line to tell whether it is code.
std::vector<Token> first_tokens(const Line& line) {
  constexpr std::size_t enough = 100;
  Tokenizer tokenizer;
  tokenizer.start(line);
  std::vector<Token> tokens;
  while (const auto token = tokens.size() < enough ? tokenizer.next() : std::nullopt) {
    tokens.push_back(*token);
  }
  return tokens;
}

bool has_call(Tokens tokens) {
  const auto is_call = [](const Token& name, const Token& next) {
    return name.is_name() && next.is("(") && name.touches(next);
  };
  return std::ranges::adjacent_find(tokens, is_call) != tokens.end();
}

// The lines that a source file may begin with, though they have none of the signs of code.
bool is_preamble(Tokens tokens) {
  if (tokens.size() < 2) return false;
  if (tokens[0].is("from")) return has(tokens, "import");
  if (tokens[0].is("template")) return tokens[1].is("<");
  return tokens[1].is_name() && tokens[0].is("import package class struct namespace public");
}

// As a line that begins with `.add` or `+` does.
bool continues_statement(const Token& first) {
  return first.is("{ + << && ? : =") || (first.is_name() && first.text[0] == '.');
}

}  // namespace

bool is_loop_or_condition(const Token& token) {
  return token.is("for while do repeat if elif else switch when case catch except");
}

bool is_keyword(const Token& token) {
  return is_loop_or_condition(token) ||
         token.is(
             "assert def del finally in new not pass private protected public return try with");
}

bool starts_code(const Line& line) {
  const std::string_view text = trimmed(without_comment(line.text));
  if (text.empty() || is_one_of(text[0], "[{#")) return false;
  if (is_digit(text[0]) && !contains(text, "(")) return false;
  if (text.starts_with("/*") || text.starts_with("//")) return true;
  const std::string_view start = text.substr(0, 4);
  const bool opens_docstring = contains(start, R"(""")") || contains(start, "'''");
  if (holds_any(text, is_lower) && (opens_docstring || text[0] == '@')) return true;
  if (could_be_rows(text) || !size_numbers(text).empty()) return false;

  const std::vector<Token> tokens = first_tokens(line);
  if (opens_docstring || is_preamble(tokens)) return true;
  if (tokens.empty()) return false;
  // These are titles: "Board(1) of Kim's", "Test = hard".
  if (has_call(tokens)) return tokens.back().kind != Token::Kind::unclosed_quote || !is_prose(text);
  if (!tokens[0].is_name()) return false;
  if (has(tokens, "= +=")) return text.find_first_of("([{;\"'") != npos || !is_prose(text);
  return tokens.back().is("; {");
}

bool StatementSplitter::needs_more() const {
  const bool lacks_operand = !statement_.empty() && statement_.back().is("= += + << && ? \\");
  return lacks_operand || brackets_.any_open() || tokenizer_.unclosed();
}

// Once code has begun, less proof is needed.
bool StatementSplitter::goes_on_with(const Line& line) const {
  if (needs_more() || starts_code(line)) return true;
  const std::string_view text = trimmed(without_comment(line.text));
  const std::vector<Token> tokens = first_tokens(line);
  if (text.empty() || tokens.empty()) return true;
  if (is_keyword(tokens[0]) || tokens[0].is("} << +") || text == "{") return true;
  const bool is_indented = text.data() != line.text.data();
  if (could_be_rows(text)) {
    const bool is_in_capitals = holds_any(text, is_upper) && !holds_any(text, is_lower);
    return is_indented && !is_in_capitals;
  }
  if (has(tokens, "= +=") || has_call(tokens)) return true;
  return !is_digit(text[0]) && (is_indented || text.ends_with(';'));
}

// Without a semicolon, only the next line shows whether a statement has ended.
void StatementSplitter::feed(const Line& line) {
  if (!needs_more()) may_have_ended_ = true;
  if (!needs_more() && is_blank(line.text)) return end_statement();
  tokenizer_.start(store(line));
  while (const auto token = tokenizer_.next()) {
    if (std::exchange(may_have_ended_, false) && !continues_statement(*token)) end_statement();
    if (brackets_.any_open() || !(token->is("; }") || opens_block(*token))) {
      brackets_.follow(*token);
      statement_.push_back(*token);
      continue;
    }
    if (token->is("}")) end_statement();
    if (!token->is(";")) statement_.push_back(*token);
    end_statement();
  }
}

void StatementSplitter::end() {
  if (const auto start = tokenizer_.unclosed()) {
    throw ReadError(*start, "this comment or quote is not closed");
  }
  brackets_.require_closed();
  end_statement();
}

const Line& StatementSplitter::store(const Line& line) {
  while (!lines_.empty() && (statement_.empty() || statement_[0].line != &lines_[0].line)) {
    stored_bytes_ -= lines_[0].text.size() + sizeof(StoredLine);
    lines_.pop_front();
  }
  if (stored_bytes_ > max_line_bytes) {
    throw ReadError(statement_[0].position(),
                    "this statement is too long; give so many boards as JSON");
  }
  stored_bytes_ += line.text.size() + sizeof(StoredLine);
  StoredLine& stored =
      lines_.emplace_back(StoredLine{std::string(line.text), std::string(line.original)});
  stored.line = {line.number, stored.text, stored.original};
  return stored.line;
}

// Other braces enclose values, as in `vector<string> b{"AA"}`.
bool StatementSplitter::opens_block(const Token& token) const {
  if (!token.is("{") || trimmed(tokenizer_.rest_of_line()).starts_with('"')) return false;
  if (statement_.empty() || statement_.back().is(") -> : else do try finally static")) return true;
  return !has(statement_, "= == return in") &&
         has(statement_, "( class struct interface object namespace");
}

void StatementSplitter::end_statement() {
  const std::vector<Token> statement = std::exchange(statement_, {});
  if (!statement.empty()) visit_(statement);
}

}  // namespace shisen::notation
