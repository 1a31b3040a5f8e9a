#include "tools/notation/statement_reader.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "tools/notation/given_answer.hpp"
#include "tools/notation/line_forms.hpp"

namespace shisen::notation {
namespace {

using Kind = Token::Kind;

// The largest board cell by cell, with its commas and brackets.
constexpr std::size_t max_tokens = 2 * (max_side + 2) * (max_side + 2);

// What a statement may have besides its list, its size and its answer.
constexpr std::string_view list_makers =
    "of asList listOf arrayOf mutableListOf arrayListOf list tuple";
constexpr std::string_view assertions =
    "== assert assertEqual assertEquals assertThat assertTrue isEqualTo equals "
    "EXPECT_EQ ASSERT_EQ EXPECT_TRUE ASSERT_TRUE";
constexpr std::string_view harmless =
    "solution Solution print println cout endl new std string String vector ArrayList "
    "m n board answer expected ( ) , ; = :: <<";

[[noreturn]] void refuse(const Token& token, std::string_view cause = "is other code") {
  throw ReadError(
      token.position(),
      fmt::format("{} {}; paste only the list of rows, such as [\"AB\", \"AB\"], or one "
                  "statement, such as assert solution(2, 2, [\"AB\", \"AB\"]) == \"AB\"",
                  in_quotes(token.text), cause));
}

// Only the part of a name after its last dot counts, so Arrays.asList is asList.
bool is_named(const Token& token, std::string_view choices) {
  return !token.is_string() && is_among(token.text.substr(token.text.rfind('.') + 1), choices);
}

// The strings and commas in the brackets that open at `at`. None if they hold anything else.
Tokens list_at(Tokens tokens, std::size_t at) {
  if (tokens[at].kind != Kind::open) return {};
  const bool is_a_call = tokens[at].is("(") && at > 0 && tokens[at - 1].kind == Kind::name;
  if (is_a_call && !is_named(tokens[at - 1], list_makers)) return {};
  std::size_t end = at + 1;
  while (tokens[end].is_string() && tokens[end + 1].is(",")) end += 2;
  if (tokens[end].is_string()) ++end;
  return tokens[end].kind == Kind::close ? tokens.subspan(at + 1, end - at - 1) : Tokens();
}

std::vector<Token> strings_in(Tokens list) {
  std::vector<Token> strings;
  std::ranges::copy_if(list, std::back_inserter(strings), &Token::is_string);
  return strings;
}

// A statement, cut round its list of rows.
struct Statement {
  Tokens before;
  RawBoard board;
  Tokens after;
};

bool is_list_of_cells(Tokens list) {
  const auto is_cell_or_comma = [](const Token& token) { return token.text.size() == 1; };
  return !list.empty() && std::ranges::all_of(list, is_cell_or_comma);
}

// For a list of lists of cells, whose outer bracket opens at `start`.
Statement cut_at_grid(Tokens tokens, std::size_t start) {
  RawBoard board;
  std::size_t at = start + 1;
  while (is_list_of_cells(list_at(tokens, at))) {
    const Tokens cells = list_at(tokens, at);
    board.add(row_of_cells(strings_in(cells)));
    at += cells.size() + 2;  // With its brackets.
    if (tokens[at].is(",")) ++at;
  }
  if (tokens[at].kind != Kind::close) refuse(tokens[at]);
  return {tokens.first(start), std::move(board), tokens.subspan(at + 1)};
}

Statement cut_at_list(Tokens tokens) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Tokens list = list_at(tokens, at);
    if (list.empty()) continue;
    const bool is_nested = at > 0 && tokens[at - 1].is("[ {");
    if (is_nested && is_list_of_cells(list)) return cut_at_grid(tokens, at - 1);
    return {tokens.first(at), board_of_rows(strings_in(list)),
            tokens.subspan(at + list.size() + 2)};
  }
  refuse(tokens[0], "starts code with no list of rows");
}

// The variable and its type, as in `String[] rows =` or `vector<string> rows`, or else nothing.
Tokens declaration_in(Tokens before) {
  const auto end = std::ranges::find_if(before, [](const Token& token) { return token.is("= ("); });
  if (end != before.end() && end->is("(")) return {};
  const Tokens head(before.begin(), end);
  const bool sets_an_item = head.size() > 2 && head[1].is("[") && !head[2].is("]");
  for (const Token& token : head) {
    const bool is_of_a_type =
        token.kind == Kind::name || token.kind == Kind::number || token.is("[ ] < > :: : , &");
    if (!is_of_a_type || sets_an_item || token.is("for in del")) refuse(token);
  }
  return head;
}

// Takes the size and the answer from what stands round the list, and refuses all that is unknown.
void read_surroundings(Tokens tokens, bool is_before, bool is_asserted, RawBoard& board) {
  std::vector<Token> numbers;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.is_string()) {
      if (states_an_answer(token.text)) refuse(token, "gives an answer in words");
      // A string of letters is the answer. Any other is a message.
      const bool is_a_label = !is_asserted && holds_any(token.text, is_lower);
      if (is_a_label || !std::ranges::all_of(token.text, is_letter)) continue;
      if (board.answer) refuse(token, "may be the answer or a message");
      board.answer = token.text;
    } else if (token.kind == Kind::number && is_before) {
      numbers.push_back(token);
    } else if (token.is("[") && at + 1 < tokens.size() && tokens[at + 1].is("]")) {
      ++at;  // As in String[].
    } else if (token.is("< >") && is_before && at > 0 && !tokens[at - 1].is_string()) {
      continue;  // As in vector<string>.
    } else if (!is_named(token, harmless) && !is_named(token, assertions) &&
               !is_named(token, list_makers)) {
      refuse(token);
    }
  }
  if (numbers.empty()) return;
  if (numbers.size() != 2) refuse(numbers[0], "is not one of the two numbers of a size");
  board.stated = parse_size(numbers[0].excerpt(), numbers[1].excerpt());
}

bool expects_an_answer(const Token& token) {
  return is_named(token, assertions) || token.is("answers") ||
         (!token.is_string() && names_the_answer(plain_name(token.text)));
}

// A row such as C*A may stand in square or curly brackets without quotes.
bool is_bare_row(const Token& token, Tokens earlier, const Brackets& brackets) {
  const bool starts_an_item = !earlier.empty() && earlier.back().is("[ { ,");
  const auto is_cell = [](char c) { return is_upper(c) || is_terrain(c); };
  return starts_an_item && !token.is_string() && is_one_of(brackets.closer(), "]}") &&
         std::ranges::all_of(token.text, is_cell);
}

}  // namespace

bool starts_code(const Line& line) {
  constexpr std::size_t enough_tokens = 100;
  const std::string_view text = trimmed(without_comment(line.text));
  if (text.empty() || is_one_of(text[0], "[{") || is_comment(text)) return false;
  if (text[0] == '#' || (is_digit(text[0]) && !contains(text, "("))) return false;
  if (text.starts_with("/*") || text.starts_with("//")) return true;
  if (text[0] == '@' && holds_any(text, is_lower)) return true;
  if (could_be_rows(text) || !size_numbers(text).empty()) return false;

  Tokenizer tokenizer;
  tokenizer.start(line);
  std::vector<Token> tokens;
  while (const auto token = tokens.size() < enough_tokens ? tokenizer.next() : std::nullopt) {
    tokens.push_back(*token);
  }
  if (tokens.empty()) return false;
  if (tokens[0].is("import package class struct public def del assert")) return true;
  const auto is_call = [](const Token& name, const Token& next) {
    return name.kind == Kind::name && next.is("(") && name.text.end() == next.text.begin();
  };
  // These are titles: "Board(1) of Kim's", "Test = hard".
  if (std::ranges::adjacent_find(tokens, is_call) != tokens.end()) {
    return tokens.back().kind != Kind::unclosed_quote || !is_prose(text);
  }
  if (tokens[0].kind != Kind::name) return false;
  if (std::ranges::any_of(tokens, [](const Token& token) { return token.is("= += *= =="); })) {
    return text.find_first_of("([{;\"'") != npos || !is_prose(text);
  }
  return tokens.back().is("; {");
}

bool StatementReader::goes_on_with(const Line& line) const {
  if (brackets_.any_open() || tokenizer_.is_in_comment()) return true;
  if (tokens_.empty()) return false;
  const std::string_view text = trimmed(line.text);
  const bool chains_a_call = text.starts_with('.') && contains(text, "(");
  return tokens_.back().is("= == <<") || chains_a_call || text.starts_with("<<");
}

void StatementReader::feed(const Line& line) {
  if (!goes_on_with(line)) end_statement();
  tokenizer_.start(line);
  while (auto token = tokenizer_.next()) {
    if (is_bare_row(*token, tokens_, brackets_)) {
      token = tokenizer_.take_rest_of_word(*token);
      token->kind = Kind::string;
    }
    brackets_.follow(*token);
    tokens_.push_back(std::move(*token));
    if (tokens_.size() > max_tokens) refuse(tokens_[0], "starts a statement that is too long");
  }
  if (!brackets_.any_open() && !tokens_.empty() && tokens_.back().is(";")) end_statement();
}

void StatementReader::end_statement() {
  if (tokens_.empty()) return;
  const std::vector<Token> tokens = std::exchange(tokens_, {});
  auto [before, board, after] = cut_at_list(tokens);
  const Tokens declaration = declaration_in(before);
  // A variable that takes the result of `solution` may have any name.
  const bool calls_solution =
      std::ranges::any_of(before, [](const Token& token) { return is_named(token, "solution"); });
  const auto claim = std::find_if(tokens.begin() + (calls_solution ? std::ssize(declaration) : 0),
                                  tokens.end(), expects_an_answer);
  const bool is_asserted = claim != tokens.end();
  read_surroundings(before.subspan(declaration.size()), true, is_asserted, board);
  read_surroundings(after, false, is_asserted, board);
  if (is_asserted && !board.answer) refuse(*claim, "needs an answer that is written out");
  if (declaration.empty() && named_.empty()) return sink_(std::move(board));
  named_.push_back(std::move(board));
}

void StatementReader::end() {
  brackets_.require_closed();
  tokenizer_.require_closed_comment();
  end_statement();
  for (RawBoard& board : named_) sink_(std::move(board));
  named_.clear();
}

}  // namespace shisen::notation
