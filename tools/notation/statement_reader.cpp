#include "tools/notation/statement_reader.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "tools/notation/given_answer.hpp"

namespace shisen::notation {
namespace {

using Pieces = std::span<const Piece>;
using Kind = Token::Kind;

// The largest board cell by cell, with its commas and brackets.
constexpr std::size_t max_pieces = 2 * (max_side + 2) * (max_side + 2);

// What a statement may have besides its list, its size and its answer.
constexpr std::string_view list_makers =
    "of asList listOf arrayOf mutableListOf arrayListOf list tuple";
constexpr std::string_view assertions =
    "== assert assertEqual assertEquals assertThat assertTrue isEqualTo equals "
    "EXPECT_EQ ASSERT_EQ EXPECT_TRUE ASSERT_TRUE";
constexpr std::string_view harmless =
    "solution Solution print println cout endl new std string String vector ArrayList "
    "m n board answer expected ( ) , ; = :: <<";

[[noreturn]] void refuse(const Excerpt& piece, std::string_view cause = "is other code") {
  throw ReadError(
      piece.position,
      fmt::format("{} {}; paste only the list of rows, such as [\"AB\", \"AB\"], or one "
                  "statement, such as assert solution(2, 2, [\"AB\", \"AB\"]) == \"AB\"",
                  in_quotes(piece.text), cause));
}

// Only the part of a name after its last dot counts, so Arrays.asList is asList.
bool is_named(const Piece& piece, std::string_view choices) {
  const std::string& text = piece.text;
  return !piece.is_string() && is_among(text.substr(text.rfind('.') + 1), choices);
}

// The strings in the brackets that open at `at`. None if they hold anything else.
Pieces list_at(Pieces pieces, std::size_t at) {
  if (pieces[at].kind != Kind::open) return {};
  const bool is_a_call = pieces[at].is("(") && at > 0 && pieces[at - 1].kind == Kind::name;
  if (is_a_call && !is_named(pieces[at - 1], list_makers)) return {};
  std::size_t end = at + 1;
  while (pieces[end].is_string() && pieces[end + 1].is(",")) end += 2;
  if (pieces[end].is_string()) ++end;
  return pieces[end].kind == Kind::close ? pieces.subspan(at + 1, end - at - 1) : Pieces();
}

std::vector<PossibleRow> words_of(Pieces list) {
  std::vector<PossibleRow> words;
  for (const Piece& piece : list) {
    if (piece.is_string()) words.push_back(piece.as_row);
  }
  return words;
}

// A statement, cut round its list of rows.
struct Statement {
  Pieces before;
  RawBoard board;
  Pieces after;
};

bool are_single_cells(const std::vector<PossibleRow>& words) {
  const auto is_cell = [](const PossibleRow& word) { return word.text.size() == 1; };
  return !words.empty() && std::ranges::all_of(words, is_cell);
}

// For a list of lists of cells, whose outer bracket opens at `start`.
Statement cut_at_grid(Pieces pieces, std::size_t start) {
  RawBoard board;
  std::size_t at = start + 1;
  while (are_single_cells(words_of(list_at(pieces, at)))) {
    const Pieces cells = list_at(pieces, at);
    board.add(row_of_cells(words_of(cells)));
    at += cells.size() + 2;  // With its brackets.
    if (pieces[at].is(",")) ++at;
  }
  if (pieces[at].kind != Kind::close) refuse(pieces[at]);
  return {pieces.first(start), std::move(board), pieces.subspan(at + 1)};
}

Statement cut_at_list(Pieces pieces) {
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const Pieces list = list_at(pieces, at);
    if (list.empty()) continue;
    const std::vector<PossibleRow> words = words_of(list);
    const bool is_nested = at > 0 && pieces[at - 1].is("[ {");
    if (is_nested && are_single_cells(words)) return cut_at_grid(pieces, at - 1);
    return {pieces.first(at), board_of_rows(words), pieces.subspan(at + list.size() + 2)};
  }
  refuse(pieces[0], "starts code with no list of rows");
}

// The variable and its type, as in `String[] rows =` or `vector<string> rows`, or else nothing.
Pieces declaration_in(Pieces before) {
  const auto end = std::ranges::find_if(before, [](const Piece& piece) { return piece.is("= ("); });
  if (end != before.end() && end->is("(")) return {};
  const Pieces head(before.begin(), end);
  const bool sets_an_item = head.size() > 2 && head[1].is("[") && !head[2].is("]");
  for (const Piece& piece : head) {
    const bool is_of_a_type =
        piece.kind == Kind::name || piece.kind == Kind::number || piece.is("[ ] < > :: : , &");
    if (!is_of_a_type || sets_an_item || piece.is("for in del")) refuse(piece);
  }
  return head;
}

// Takes the size and the answer from what stands round the list, and refuses all that is unknown.
void read_surroundings(Pieces pieces, bool is_before, bool is_asserted, RawBoard& board) {
  std::vector<Excerpt> numbers;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const Piece& piece = pieces[at];
    if (piece.is_string()) {
      if (states_an_answer(piece.text)) refuse(piece, "gives an answer in words");
      // A string of letters is the answer. Any other is a message.
      const bool is_a_label = !is_asserted && holds_any(piece.text, is_lower);
      if (is_a_label || !std::ranges::all_of(piece.text, is_letter)) continue;
      if (board.answer) refuse(piece, "may be the answer or a message");
      board.answer = piece.text;
    } else if (piece.kind == Kind::number && is_before) {
      numbers.push_back(piece);
    } else if (piece.is("[") && at + 1 < pieces.size() && pieces[at + 1].is("]")) {
      ++at;  // As in String[].
    } else if (piece.is("< >") && is_before && at > 0 && !pieces[at - 1].is_string()) {
      continue;  // As in vector<string>.
    } else if (!is_named(piece, harmless) && !is_named(piece, assertions) &&
               !is_named(piece, list_makers)) {
      refuse(piece);
    }
  }
  if (numbers.empty()) return;
  if (numbers.size() != 2) refuse(numbers[0], "is not one of the two numbers of a size");
  board.stated = parse_size(numbers[0], numbers[1]);
}

bool expects_an_answer(const Piece& piece) {
  return is_named(piece, assertions) || piece.is("answers") ||
         (!piece.is_string() && names_the_answer(plain_name(piece.text)));
}

Piece piece_of(const Token& token) {
  if (!token.is_string()) return {token.line->excerpt(token.text), token.kind};
  PossibleRow row = possible_row(*token.line, token.text);
  return {{row.text, token.position()}, token.kind, std::move(row)};
}

// A row such as C*A may stand in square or curly brackets without quotes.
bool is_bare_row(const Token& token, const std::vector<Piece>& earlier, const Brackets& brackets) {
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
  if (pieces_.empty()) return false;
  const std::string_view text = trimmed(line.text);
  const bool chains_a_call = text.starts_with('.') && contains(text, "(");
  return pieces_.back().is("= == <<") || chains_a_call || text.starts_with("<<");
}

void StatementReader::feed(const Line& line) {
  if (!goes_on_with(line)) end_statement();
  tokenizer_.start(line);
  while (auto token = tokenizer_.next()) {
    if (is_bare_row(*token, pieces_, brackets_)) {
      token = Token{Kind::string, tokenizer_.take_rest_of_word(*token), &line};
    }
    brackets_.follow(*token);
    pieces_.push_back(piece_of(*token));
    if (pieces_.size() > max_pieces) refuse(pieces_[0], "starts a statement that is too long");
  }
  if (!brackets_.any_open() && !pieces_.empty() && pieces_.back().is(";")) end_statement();
}

void StatementReader::end_statement() {
  if (pieces_.empty()) return;
  const std::vector<Piece> pieces = std::exchange(pieces_, {});
  auto [before, board, after] = cut_at_list(pieces);
  const Pieces declaration = declaration_in(before);
  // A variable that takes the result of `solution` may have any name.
  const bool calls_solution =
      std::ranges::any_of(before, [](const Piece& piece) { return is_named(piece, "solution"); });
  const auto claim = std::find_if(pieces.begin() + (calls_solution ? std::ssize(declaration) : 0),
                                  pieces.end(), expects_an_answer);
  const bool is_asserted = claim != pieces.end();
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
