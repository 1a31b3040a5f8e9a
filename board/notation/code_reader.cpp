#include "board/notation/code_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace shisen::notation {
namespace {

// These keep the memory constant.
constexpr std::size_t max_held_lists = 200;
constexpr std::size_t max_used_names = 10'000;

constexpr std::string_view changes_rows =
    "changes a list of rows in a way that is not read; write the board out in one list";

struct Assignment {
  std::string_view name;
  Tokens value;
  Tokens index;  ///< Of `b[index] = value`.
};

// One of `b.add(value)`, `b += value` and `b[index] = value`, if that is the whole statement.
std::optional<Assignment> as_addition(Tokens statement) {
  const Token& first = statement[0];
  const Tokens rest = statement.subspan(1);
  if (!first.is_name() || !starts_with(rest, "+= [ (")) return std::nullopt;
  if (rest[0].is("+=")) return Assignment{first.text, rest.subspan(1)};
  const Tokens tail = after_brackets(rest);
  if (rest[0].is("[") && starts_with(tail, "="))
    return Assignment{first.text, tail.subspan(1), inside(rest)};
  const bool appends = is_among(first.member(), "add append push push_back emplace_back");
  if (!appends || first.owner().empty() || !tail.empty()) return std::nullopt;
  return Assignment{first.owner(), inside(rest)};
}

// Of a whole variable: `b = value`, `b: list = value`, `string b[] = value`, `vector<string> b(2)`.
std::optional<Assignment> as_assignment(Tokens statement) {
  const Tokens left = before(statement, "=");
  const bool has_value = left.size() < statement.size();
  Tokens head = before(left, ":");
  if (!head.empty() && !head.back().is_name()) head = before(head, "( [ {");
  if (head.empty() || !head.back().is_name() || has(head, ", ( <<")) return std::nullopt;
  if (is_keyword(head[0]) && !head[0].is("public private")) return std::nullopt;
  const bool is_declaration =
      head.size() > 1 && !head[head.size() - 2].is("::") && head.back().owner().empty();
  const bool is_whole = is_declaration || (has_value && !starts_with(left.subspan(1), "[ ("));
  if (!is_whole) return std::nullopt;
  return Assignment{head.back().text, statement.subspan(has_value ? left.size() + 1 : head.size())};
}

// Such as `b = []`, `vector<string> b`, `b = new String[2]` or `b = [None] * m`.
bool makes_empty_list(Tokens statement, Tokens value) {
  const auto adds_nothing = [](const Token& token) {
    if (token.is_string()) return token.text.empty();
    return !token.is_name() || is_container_word(token) || token.is("None m M rows");
  };
  const bool is_one_value =
      value.size() == 1 || (statement.size() == 2 && statement[0].is("string int"));
  return !is_one_value && std::ranges::all_of(value, adds_nothing);
}

// Whether the value is lists and nothing else, but for words such as `new String[]`.
bool is_made_of_lists(Tokens value) {
  while (!value.empty()) {
    const Token& token = value[0];
    if (token.is_name() && !is_container_word(token) && !token.text.starts_with(".to"))
      return false;
    const bool encloses_items = token.is("[ {") || (token.is("(") && has(inside(value), ","));
    value = encloses_items ? after_brackets(value) : value.subspan(1);
  }
  return true;
}

bool is_changing_call(Tokens tokens) {
  constexpr std::array verbs{"add",    "append",  "assign",   "clear",   "emplace",
                             "erase",  "extend",  "fill",     "insert",  "next_permutation",
                             "pop",    "push",    "remove",   "replace", "resize",
                             "retain", "reverse", "rotate",   "set",     "shuffle",
                             "sort",   "swap",    "transform"};
  if (tokens.size() < 2 || !tokens[0].is_name() || !tokens[1].is("(")) return false;
  return std::ranges::any_of(
      verbs, [&](const char* verb) { return tokens[0].member().starts_with(verb); });
}

bool mentions(Tokens tokens, std::string_view name) {
  return !name.empty() && std::ranges::any_of(tokens, [&](const Token& token) {
    return token.is_name() && (token.text == name || token.owner() == name);
  });
}

// Rows that reach a list by a change are neither skipped nor taken for a board of their own.
void refuse_rows_in(Tokens operand, const Token& change, bool adds_each_item, FoundStrings& found) {
  for (FoundList& list : found.lists) {
    const bool is_part_of_a_board = !list.is_nested && (adds_each_item || list.is_of_cells());
    const bool is_added =
        is_within(list.tokens[0], operand) && is_made_of_lists(items_of(operand).back());
    if (is_part_of_a_board && is_added) list.object(change, changes_rows);
  }
  FoundList rows{{}, operand};
  for (const Token& string : found.loose) {
    if (string.text.size() > 1) rows.add(string);
  }
  if (rows.rows.empty() || operand.empty()) return;
  rows.object(change, changes_rows);
  found.lists.push_back(std::move(rows));
  found.loose.clear();
}

std::string lists_inside(std::string_view name) { return fmt::format("{}[]", name); }

}  // namespace

void CodeReader::feed(const Line& line) {
  is_open_ = true;
  statements_.feed(line);
}

void CodeReader::end() {
  if (!std::exchange(is_open_, false)) return;
  statements_.end();
  while (!held_.empty()) give_out_first();
  used_names_.clear();
  has_loop_or_condition_ = false;
}

void CodeReader::give_out_finished() {
  try {
    while (!held_.empty() && !mentions(statements_.unfinished(), held_[0].name)) give_out_first();
  } catch (const ReadError&) {
    return;  // The caller has an error to report already.
  }
}

void CodeReader::read(Tokens statement) {
  FoundStrings found = find_strings(statement, rules_);
  const std::string_view owner = statement[0].owner();
  const HeldList* const owned = list_named(owner);
  const bool is_empty = owned != nullptr && owned->rows.empty();
  if (is_empty && is_among(statement[0].member(), "reserve resize")) return;

  if (statement.size() == 3 && statement[0].member() == "clear") {
    release(owner);
    held_.push_back({{}, std::string(owner), true});
  } else if (!read_added_rows(statement, found)) {
    read_other(statement, std::move(found));
  }
  while (!held_.empty() && (held_[0].name.empty() || held_.size() > max_held_lists))
    give_out_first();
}

// Reads `b.add("AA")`, `b[0] = "AA"`, `b += "AA"` and `b += ["AA", "BB"]`.
bool CodeReader::read_added_rows(Tokens statement, const FoundStrings& found) {
  const std::optional<Assignment> addition = as_addition(statement);
  if (!addition) return false;
  const auto [name, value, index] = *addition;
  const bool is_one_row = value.size() == 1 && value[0].is_string();
  const bool is_row_list = statement[1].is("+=") && found.lists.size() == 1 &&
                           !found.lists[0].is_nested && !found.lists[0].objection &&
                           is_made_of_lists(value);
  if (!is_one_row && !is_row_list) return false;

  HeldList* list = list_named(name);
  if (list == nullptr) {
    // A snippet need not declare its list.
    const bool is_new = !has_loop_or_condition_ && !used_names_.contains(name);
    list = &held_.emplace_back(HeldList{{}, std::string(name), is_new});
  }
  if (!list->takes_rows) {
    list->object(statement[0],
                 "adds a row in a loop or a condition, or to a list that is in use; write the "
                 "board out in one list");
  }
  if (index.empty()) {
    list->declared_rows.reset();
  } else if (index.size() > 1 || index[0].text != std::to_string(list->rows.size())) {
    list->object(index[0], "is not the index of the next row; give the rows in order from 0");
  }
  list->take_purpose_from(name);
  if (is_one_row) {
    list->add(value[0]);
  } else {
    for (const PossibleRow& row : found.lists[0].rows) list->add(row);
  }
  return true;
}

void CodeReader::read_other(Tokens statement, FoundStrings found) {
  note_block(statement);
  const Assignment assignment = as_assignment(statement).value_or(Assignment{.value = statement});
  const auto [name, value, index] = assignment;
  for (Tokens rest = value; !rest.empty(); rest = rest.subspan(1)) {
    if (!rest[0].is_name()) continue;
    note_change(rest, found);
    if (is_among(rest[0].member(), "solution solve") && starts_with(rest.subspan(1), "(")) {
      note_call_of_solution(inside(rest.subspan(1)), found);
    }
    note_use(rest[0].text);
    note_use(rest[0].owner());
  }
  if (mentions(value, name)) refuse_change(statement[0], name);
  release(name);
  note_use(name);

  // A row outside every list would otherwise be lost without a word.
  const auto stray = std::ranges::find_if(found.loose, is_unmistakable_row, &Token::text);
  if (stray != found.loose.end()) {
    held_.emplace_back().add(*stray);
    held_.back().object(*stray,
                        "looks like a row, but is in no list; write the board out in one list");
  }
  const bool names_its_lists = !name.empty() && is_made_of_lists(value);
  for (FoundList& list : found.lists) {
    const bool is_nested = list.is_nested;
    HeldList& held = held_.emplace_back(HeldList{std::move(list)});
    if (!names_its_lists) continue;
    held.name = is_nested ? lists_inside(name) : name;
    held.takes_rows = true;
    held.take_purpose_from(name);
  }
  if (!name.empty() && found.lists.empty() && makes_empty_list(statement, value)) {
    const auto length = std::ranges::find(value, Token::Kind::number, &Token::kind);
    held_.push_back({{}, std::string(name), true});
    if (length != value.end()) held_.back().declared_rows = leading_number(length->text);
  }
}

// Rows on both sides of a block's edge may not be added together, or not once each.
void CodeReader::note_block(Tokens statement) {
  const bool may_repeat_or_skip = is_loop_or_condition(statement[0]) && !has(statement, "__name__");
  if (!may_repeat_or_skip && !statement.back().is("{ :") && !statement[0].is("}")) return;
  has_loop_or_condition_ |= may_repeat_or_skip;
  const bool defines_function = !may_repeat_or_skip && !statement[0].is("with");
  for (HeldList& held : held_) {
    if (may_repeat_or_skip || !held.rows.empty()) held.takes_rows = false;
    const bool is_hidden_by_parameter = defines_function && mentions(statement, held.name);
    if (is_hidden_by_parameter) held.name.clear();
  }
}

// `tokens` begin with a name, and reach to the end of the statement.
void CodeReader::note_change(Tokens tokens, FoundStrings& found) {
  const Token& token = tokens[0];
  Tokens rest = tokens.subspan(1);
  const bool changes_arguments =
      is_changing_call(tokens) && is_among(token.member(),
                                           "addAll fill next_permutation replace replaceAll "
                                           "reverse rotate shuffle sort swap transform");
  if (changes_arguments || token.is("del")) {
    const Tokens arguments = changes_arguments ? inside(rest) : rest;
    for (HeldList& held : held_) {
      if (mentions(arguments, held.name)) held.object(token, changes_rows);
    }
  }
  if (is_changing_call(tokens)) {
    refuse_change(token, token.owner());
    const bool adds_each_item = is_among(token.member(), "extend addAll insert");
    return refuse_rows_in(inside(rest), token, adds_each_item, found);
  }
  // `b.at(0)` selects an item, as `b[0]` does.
  const std::string_view name = starts_with(rest, "(") ? token.owner() : token.text;
  const bool selects_item = starts_with(rest, "[ (");
  while (starts_with(rest, "[ (")) rest = after_brackets(rest);
  const bool changes_item = selects_item && (starts_with(rest, "=") ||
                                             (is_changing_call(rest) && rest[0].text[0] == '.'));
  if (!changes_item && !starts_with(rest, "+= *= <<")) return;
  refuse_change(token, name);
  if (selects_item) refuse_change(token, lists_inside(name));
  if (rest[0].is("+= =")) refuse_rows_in(rest, token, rest[0].is("+="), found);
}

// The third argument is a board, and numbers before it are its size.
void CodeReader::note_call_of_solution(Tokens arguments, FoundStrings& found) {
  const std::vector<Tokens> items = items_of(arguments);
  if (items.size() != 3) return;
  const auto is_number = [](Tokens item) {
    return item.size() == 1 && item[0].kind == Token::Kind::number;
  };
  const bool has_size = is_number(items[0]) && is_number(items[1]);
  const Tokens board = items[2];
  StringList* list = board.size() == 1 ? list_named(board[0].text) : nullptr;
  for (FoundList& written : found.lists) {
    if (&written.tokens.back() == &board.back()) list = &written;
  }
  if (list == nullptr) {
    refuse_unread_board(board, has_size, found);
    return;
  }
  list->purpose = StringList::Purpose::board;
  if (!has_size) return;
  const auto side = [](Tokens item) { return parse_side(item[0].text, item[0].position()); };
  list->stated = {{side(items[0]), side(items[1])}, items[0][0].position()};
}

// For a call of `solution` whose board is neither a list nor the name of one. It may be a copy of a
// list, or one of several lists, and those are read where they stand.
void CodeReader::refuse_unread_board(Tokens board, bool has_size, const FoundStrings& found) {
  constexpr std::string_view is_unread =
      "gives solution a board that is computed; write the rows out in one list";
  const auto is_slice = [](const Token& open, const Token& next) {
    return open.is("[") && !next.is("]");
  };
  const auto is_bound = [](const Token& token) { return token.kind == Token::Kind::number; };
  const bool takes_a_part = std::ranges::adjacent_find(board, is_slice) != board.end() &&
                            std::ranges::any_of(board, is_bound);
  bool is_known = std::ranges::any_of(
      found.lists, [&](const FoundList& list) { return is_within(list.tokens[0], board); });
  for (HeldList& held : held_) {
    const bool is_nested = held.name.ends_with("[]");
    if (held.rows.empty() || !mentions(board, split(held.name, '[')[0])) continue;
    is_known = true;
    if (!is_nested && (takes_a_part || has(board, "+"))) held.object(board[0], is_unread);
  }
  // With a size in numbers, the call is a test case, which must not be lost without a word.
  if (has_size && !is_known) {
    throw ReadError(board[0].position(), fmt::format("{} {}", in_quotes(board[0].text), is_unread));
  }
}

void CodeReader::note_use(std::string_view name) {
  if (HeldList* list = list_named(name)) list->takes_rows = false;
  if (used_names_.size() == max_used_names) used_names_.clear();
  used_names_.emplace(name);
}

void CodeReader::refuse_change(const Token& at, std::string_view name) {
  for (HeldList& held : held_) {
    if (!name.empty() && held.name == name) held.object(at, changes_rows);
  }
}

// The name now stands for something else, so nothing can change its lists any more.
void CodeReader::release(std::string_view name) {
  const std::string inner = lists_inside(name);
  for (HeldList& held : held_) {
    if (held.name == name || held.name == inner) held.name.clear();
  }
}

CodeReader::HeldList* CodeReader::list_named(std::string_view name) {
  const auto found = std::ranges::find(held_, name, &HeldList::name);
  return name.empty() || found == held_.end() ? nullptr : &*found;
}

void CodeReader::give_out_first() {
  const HeldList& held = held_.front();
  if (auto board = held.to_board(rules_)) {
    if (held.declared_rows && *held.declared_rows != std::ssize(board->rows)) {
      throw ReadError(board->rows[0].position_of(0),
                      fmt::format("this list is declared with {}, but is given {}",
                                  counted(*held.declared_rows, "row"), board->rows.size()));
    }
    ready_->push_back(std::move(*board));
  }
  held_.pop_front();
}

}  // namespace shisen::notation
