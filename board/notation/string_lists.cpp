#include "board/notation/string_lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <string>

#include "base/text.hpp"
#include "board/answer.hpp"
#include "board/notation/statements.hpp"

namespace shisen::notation {
namespace {

using Purpose = StringList::Purpose;

constexpr std::string_view is_computed = "is part of a list that is computed; write the rows out";

// The cells that a board could have: '.', '*', and letters that occur two to four times.
std::size_t count_fitting(std::string_view cells, const Rules& rules) {
  std::array<std::size_t, max_kinds> counts{};
  for (const char c : cells) {
    if (is_upper(c) || (is_lower(c) && rules.letter_case_matters())) ++counts[letter_index(c)];
  }
  std::size_t paired = 0;
  for (const std::size_t count : counts) paired += count >= 2 && count <= 4 ? count : 0;
  return paired == 0 ? 0 : paired + std::ranges::count_if(cells, is_terrain);
}

// True of every board, and of most with a mistyped cell, but of few lists of words.
bool resembles_board(const StringList& list, const Rules& rules) {
  std::string cells;
  bool is_rectangle = true;
  for (const PossibleRow& row : list.rows) {
    if (is_unmistakable_row(row.text)) return true;
    if (row.text != impossible_text) cells += row.error ? row.text : row.row.cells();
    if (row.error || row.text.size() != list.rows[0].text.size()) is_rectangle = false;
  }
  if (holds_any(cells, is_upper)) return 2 * count_fitting(cells, rules) > cells.size();
  // Ordinary words are in lower case too, so here only one pair may be broken.
  const std::size_t fitting = count_fitting(upper_cased(cells), rules);
  return is_rectangle && !list.objection && 2 * fitting > cells.size() &&
         fitting + 2 >= cells.size();
}

// `name` is in capitals. A name such as UNEXPECTED or BOARDS_AND_ANSWERS may well hold boards.
bool names_answers(const std::string& name) {
  constexpr std::string_view words = "ANS ANSWER ANSWERS RESULT RESULTS OUTPUT OUTPUTS WANT";
  const std::string rest = replace_all(replace_all(name, "_", ""), "EXPECTED", "");
  return (rest.empty() && contains(name, "EXPECTED")) || rest == "EXPECT" || is_among(rest, words);
}

// Other brackets belong to an index, a call or a sum.
bool opens_list(Tokens left, const Token& bracket, Tokens content) {
  if (bracket.is("{")) return true;
  const bool follows_value =
      !left.empty() && !is_keyword(left.back()) && (left.back().is_name() || left.back().is(") ]"));
  if (bracket.is("[")) return !follows_value || !left.back().touches(bracket);
  const bool follows_template = !left.empty() && left.back().is(">");
  if (follows_template) return !content.empty() && content[0].is_string();
  if (!follows_value) return has(content, ",");
  const std::string_view function = left.back().member();
  return is_among(function, "of asList") || function.ends_with("istOf") ||
         function.ends_with("rrayOf");
}

// What stands before a list, without the words that only make it, such as `new String[]`.
Tokens without_maker(Tokens left) {
  while (!left.empty()) {
    const bool ends_in_brackets =
        left.size() > 1 && left.back().is("]") && left[left.size() - 2].is("[");
    if (!ends_in_brackets && !is_container_word(left.back()) && !left.back().is("< > ::")) break;
    left = left.first(left.size() - (ends_in_brackets ? 2 : 1));
  }
  return left;
}

// The operator or method that makes another list of this one, as in `[...] * 2`. Null if none does.
const Token* operation_beside(Tokens left, Tokens right) {
  if (!left.empty() && left.back().is("+ *")) return &left.back();
  if (right.empty()) return nullptr;
  const bool is_method = right[0].is_name() && right[0].text[0] == '.';
  const bool only_converts = right[0].text.starts_with(".to") || right[0].is(".stream .forEach");
  return right[0].is("+ * [") || (is_method && !only_converts) ? right.data() : nullptr;
}

StringList quoted_rows(const std::vector<Tokens>& items, const std::vector<Token>& strings) {
  StringList list;
  for (const Token& string : strings) list.add(string);
  for (const Tokens item : items) {
    if (item.size() > 1 || !item[0].is_string()) list.object(item[0], is_computed);
  }
  return list;
}

// Words such as [INF, INF] may be names, so they are rows only where a board is called for.
StringList unquoted_rows(const std::vector<Tokens>& items, const Rules& rules) {
  const auto is_gap = [](const Token& a, const Token& b) { return !a.touches(b); };
  StringList list{.purpose = Purpose::other};
  for (const Tokens item : items) {
    if (std::ranges::adjacent_find(item, is_gap) != item.end()) return {};
    list.add(possible_row(*item[0].line, {item[0].text.begin(), item.back().text.end()}));
  }
  return !list.is_of_cells() && resembles_board(list, rules) ? list : StringList{};
}

// Whether each item is a list of cells, which makes it one row.
bool is_grid(const std::vector<Tokens>& items, std::span<const FoundList> inner) {
  return std::ranges::equal(items, inner, [](Tokens item, const FoundList& list) {
    const bool is_whole_item = &item.back() == &list.tokens.back() &&
                               without_maker({item.begin(), list.tokens.begin()}).empty();
    return is_whole_item && list.is_of_cells() && !list.objection;
  });
}

// `left` and `right` are the tokens beside one list, and `lists` are it and those inside it.
void note_surroundings(std::vector<FoundList>& lists, Tokens left, Tokens right, bool is_nested) {
  const Token* const operation = operation_beside(left, right);
  // The first `=` of a statement may have several names before it, so it shows no key.
  const bool has_key = left.size() > 1 && left.back().is("= :") &&
                       (is_nested || has(left.first(left.size() - 1), "="));
  for (FoundList& list : lists) {
    if (operation != nullptr && list.is_nested == is_nested) list.object(*operation, is_computed);
    if (has_key) list.take_purpose_from(left[left.size() - 2].text);
  }
}

FoundStrings search(Tokens tokens, bool is_nested, const Rules& rules);

// The lists in a pair of list brackets: those inside, and then the list itself if it has rows.
std::vector<FoundList> lists_in(Tokens tokens, bool is_nested, const Rules& rules) {
  const std::vector<Tokens> items = items_of(inside(tokens));
  auto [lists, strings] = search(inside(tokens), true, rules);
  const auto is_size = [](Tokens item) { return item[0].kind == Token::Kind::number; };
  StringList list;
  if (!strings.empty()) {
    list = quoted_rows(items, strings);
  } else if (lists.empty()) {
    list = unquoted_rows(items, rules);
  } else if (is_grid(items, lists)) {
    for (const FoundList& cells : lists) list.add(joined_cells(cells.rows));
    lists.clear();
  } else if (!std::ranges::any_of(items, is_size)) {
    for (FoundList& inner : lists) {
      if (!inner.is_of_cells()) continue;
      const bool is_item = std::ranges::count(items, inner.tokens.data(), &Tokens::data) > 0;
      if (!is_item) continue;
      inner.object(inner.tokens[0], "may open a board or one row; write each row as one string");
    }
  }
  if (!list.rows.empty()) lists.push_back({std::move(list), tokens, is_nested});
  return std::move(lists);
}

FoundStrings search(Tokens tokens, bool is_nested, const Rules& rules) {
  FoundStrings found;
  for (Tokens rest = tokens; !rest.empty();) {
    const Token& token = rest[0];
    if (token.kind != Token::Kind::open) {
      if (token.is_string()) found.loose.push_back(token);
      rest = rest.subspan(1);
      continue;
    }
    const Tokens left(tokens.begin(), rest.begin());
    const Tokens right = after_brackets(rest);
    FoundStrings inner;
    if (opens_list(left, token, inside(rest))) {
      inner.lists = lists_in({rest.begin(), right.begin()}, is_nested, rules);
      note_surroundings(inner.lists, without_maker(left), right, is_nested);
    } else {
      inner = search(inside(rest), is_nested, rules);
    }
    std::ranges::move(inner.lists, std::back_inserter(found.lists));
    std::ranges::copy(inner.loose, std::back_inserter(found.loose));
    rest = right;
  }
  return found;
}

}  // namespace

void StringList::add(PossibleRow row) {
  // One row too many is enough for the error.
  if (rows.size() <= max_side) rows.push_back(std::move(row));
}

void StringList::object(const Token& token, std::string_view cause) {
  if (objection) return;
  objection.emplace(token.position(), fmt::format("{} {}", in_quotes(token.text), cause));
}

void StringList::take_purpose_from(std::string_view name) {
  const std::string word = upper_cased(name.substr(name.rfind('.') + 1));
  const std::string stem = word.substr(0, word.find_last_not_of("_0123456789") + 1);
  if (stem.ends_with("BOARD") || is_among(stem, "B BOARDS GRID")) {
    // A solution may compute a board of its own, which is no input.
    if (!objection) purpose = Purpose::board;
  } else if (names_answers(stem)) {
    purpose = Purpose::other;
  }
}

bool StringList::is_of_cells() const {
  return std::ranges::all_of(rows, [](const PossibleRow& row) { return row.text.size() == 1; });
}

std::optional<Draft> StringList::to_board(const Rules& rules) const {
  if (rows.empty() || purpose == Purpose::other) return std::nullopt;
  if (purpose == Purpose::unknown && !resembles_board(*this, rules)) return std::nullopt;
  if (objection) throw ReadError(*objection);
  Draft board{.stated = stated, .is_from_code = true};
  for (const PossibleRow& row : rows) board.add(row.value());
  return board;
}

FoundStrings find_strings(Tokens statement, const Rules& rules) {
  return search(statement, false, rules);
}

// A sentence such as "OK." has its full stop at the end.
bool is_unmistakable_row(std::string_view text) {
  const auto is_stray = [](char c) { return !is_upper(c) && !is_terrain(c) && c != '/'; };
  if (holds_any(text, is_stray) || !holds_any(text, is_upper)) return false;
  return holds_any(text.substr(0, text.find_last_not_of('.') + 1), is_terrain);
}

bool is_container_word(const Token& token) {
  if (!token.is_name()) return false;
  const std::string word = upper_cased(token.text);
  return is_among(word, "CONST NEW STD STRING STR CHAR VECTOR LIST.OF") || word.ends_with("LIST") ||
         word.ends_with("ARRAY") || word.ends_with("LISTOF") || contains(word, "ARRAYOF");
}

}  // namespace shisen::notation
