#include "board/notation/code_reader.hpp"

#include <algorithm>
#include <utility>

#include "board/notation/line_forms.hpp"
#include "board/notation/statement.hpp"

namespace shisen::notation {
namespace {

constexpr std::size_t max_held_bytes = 4 << 20;
constexpr std::string_view computed =
    "is part of an operation that is not read; write the rows out";
constexpr std::string_view no_value = "has no plain value here; write it out in quotes";

Value value_of(const Lexeme& item) {
  return {std::string(trimmed(item.unquoted())), item.position()};
}

// An answer without quotes is told from a variable by its letters.
bool could_answer(std::string_view word, const Draft& board) {
  const std::string cells = upper_cased(join(board.rows, "", &DraftRow::cells));
  return !holds_any(word, is_lower) || word == "impossible" ||
         upper_cased(word).find_first_not_of(cells) == npos;
}

// Whether it begins with what ArrayParser would misread, such as `+`, `] * 2` or `put("AA")`.
bool starts_operation(Code code) {
  if (code.size() < 3 || code[0].is("+ for @ <<")) return code[0].is("+ for @ <<");
  if (code[1].is("*")) return code[0].is("]") || code[0].is_text();
  if (!code[0].is_name() || !code[1].is("(")) return false;
  const Code arguments = inside(code.subspan(1));
  const bool takes_one_text = !arguments.empty() && arguments.back().is_text() &&
                              !holds_rows(arguments.first(arguments.size() - 1));
  return takes_one_text && !code[0].text.ends_with("Of") &&
         !has(code.first(1), "of asList solution");
}

// The numbers and texts of a value that is not a board. An answer needs no quotes.
std::vector<Value> values_in(Code code, bool are_answers) {
  std::vector<Value> values;
  for (const Lexeme& item : code) {
    if (item.is("+ -")) throw item.error(computed);
    const bool is_order = item.is_name() && !holds_any(item.text, is_lower);
    const bool counts = item.is_text() || (are_answers ? is_order : item.is_number());
    if (counts && !item.unquoted().empty()) values.push_back(value_of(item));
  }
  return values;
}

// The rows in b.add("AA"), b += "AA", b += ["AA", "BB"] or b[0] = "AA".
std::vector<Code> rows_added_by(Code code) {
  if (sets_row(code)) {
    if (code[1].is("[")) return items_of(code.subspan(before(code, "=").size() + 1));
    const bool is_list = code[2].is("[") && inside(code.subspan(2)).size() + 4 == code.size();
    return items_of(is_list ? inside(code.subspan(2)) : code.subspan(2));
  }
  const bool appends = code[0].is_name() && code[0].owner() != code[0].text &&
                       has(code.first(1), "push_back emplace_back push add append");
  if (appends && before(code.subspan(2), ", )").size() + 3 == code.size()) {
    return items_of(inside(code.subspan(1)));
  }
  throw addition_in(code)[0].error("is not read here; add each row as in b.add(\"AA\");");
}

}  // namespace

bool CodeReader::accepts(const Line& line) {
  if (held_.depth > 0 || judge_.accepts(line) || continues(line)) return true;
  if (awaits_block_ && trimmed(line.text) == "{") return true;
  // "m = 3" is a size line, unless code has declared m.
  const bool has_sides = variables_.find("m") != nullptr && contains(line.text, "=");
  return (has_sides && !size_numbers(without_comment(line.text)).empty()) || is_code(line, active_);
}

// Without a semicolon, only the next line tells whether a statement has ended.
bool CodeReader::continues(const Line& line) const {
  const Code held = held_.statements.back();
  if (held.empty() || contains(line.text, "=") || judge_.accepts(line)) return false;
  if (!held.back().is("=")) return trimmed(line.text).starts_with('.') && contains(line.text, "(");
  return opens_array(line.text) || (has(held, "ans expected") && contains(line.text, "\""));
}

void CodeReader::feed(const Line& line) {
  active_ = true;
  if (held_.depth == 0 && !continues(line)) run_held();
  const bool is_judge = held_.depth == 0 && judge_.accepts(line);
  held_.add(is_judge ? Line{line.number, judge_.as_code(line), line.original} : line);
  const Code last = held_.statements.back();
  const bool may_go_on =
      held_.depth > 0 || has(last, "assertThat") || (!last.empty() && last.back().is("="));
  if (!may_go_on || held_.bytes > max_held_bytes) run_held();
}

void CodeReader::run_held() {
  const Code last = held_.statements.back();
  for (const Code code : std::span(held_.statements).first(held_.statements.size() - 1)) run(code);
  awaits_block_ = !last.empty() && is_header(last);
  if (held_.depth == 0) {
    run(last);
  } else {
    if (const Code call = addition_in(last); !call.empty()) {
      in_doubt_ = call[0].owner();
      throw ReadError(call[1].position(), "this bracket is not closed");
    }
    variables_.end_case();
    feed_code(last, *overflow_, *ready_);
  }
  held_ = {};
}

void CodeReader::run(Code code) {
  if (code.empty() || is_header(code) || code[0].is("<<")) return;
  const bool adds = sets_row(code) || !addition_in(code).empty();
  const Code target = adds ? Code{} : target_of(code);
  const Code list = list_in(code.subspan(target.size()));
  if (!list.empty()) in_doubt_ = variable_at(list[0])->name;
  // The condition of an `if` always runs, so a board that is written out in it is certain.
  if (code[0].is("if") && !adds && holds_rows(call_in(code))) {
    variables_.assign({.boards = parse_array(code)});
    return;
  }
  if (code[0].is("for while if else")) {
    throw code[0].error("starts a loop or a condition, which is not read; write the boards out");
  }
  if (adds) {
    add_rows(code);
  } else if (code[0].member() == "clear") {
    assign(code[0].owner(), {});
  } else if (target.empty()) {
    evaluate("", code);
  } else {
    assign_all(code, target);
  }
  in_doubt_.clear();
}

// Parts "m, n = 3, 4" and "m = 3, n = 4", but ArrayParser knows the keys beside a board.
void CodeReader::assign_all(Code code, Code target) {
  const std::size_t left = before(code, "=").size();
  const Code value = code.subspan(left < code.size() ? left + 1 : target.size());
  const auto names = items_of(target);
  const auto values = items_of(value);
  const std::size_t next_name = before(value, "=").size();
  const bool is_chain = next_name > 0 && next_name < value.size();
  const bool has_board = holds_rows(value) && has(value, "( [ {");
  if (names.size() > 1 && names.size() == values.size()) {
    for (std::size_t i = 0; i < names.size(); ++i) assign(names[i].back().text, values[i]);
  } else if (has_board && (is_chain || (value[0].is_number() && code[0].is("m n")))) {
    evaluate(has(code, "board m n") ? "board" : target.back().text, code);
  } else if (is_chain) {
    if (value.size() > 1000) throw code[0].error("starts too long a chain of assignments");
    assign(target.back().text, value.first(next_name - 1));
    run(value.subspan(next_name - 1));
  } else {
    assign(target.back().text, value);
  }
}

void CodeReader::assign(std::string_view name, Code value) {
  const Role role = role_of(name);
  const bool is_array = holds_rows(value) && has(value, "( [ { ,") && role != Role::answer;
  const bool measures = has(value, "len size length");
  const bool uses_list = !list_in(value).empty() && !measures;
  if (is_array || uses_list || !call_in(value).empty()) return evaluate(name, value);
  const auto values = values_in(measures ? Code{} : value, role == Role::answer);
  variables_.assign(
      {.name = std::string(name), .values = values, .role = values.empty() ? Role::none : role});
}

void CodeReader::add_rows(Code code) {
  const std::string_view name = sets_row(code) ? code[0].text : code[0].owner();
  const bool by_index = code[1].is("[");
  for (const Code row : rows_added_by(code)) {
    if (role_of(name) == Role::answer || row[0].is_number()) {
      throw code[0].error("builds a size or an answer bit by bit; write it out at once");
    }
    if (row.size() > 1 || !row[0].is_text()) {
      throw row[0].error(row.size() > 1 ? computed : no_value);
    }
    DraftRow cells = parse_row(*row[0].line, row[0].unquoted());
    Draft& board = list_named(name, code[0], by_index);
    in_doubt_ = name;
    if (by_index && (!code[2].is(std::to_string(board.rows.size())) || !code[4].is("="))) {
      throw code[2].error("is not the index of the next row; give the rows in order from 0");
    }
    board.add(std::move(cells));
  }
}

Draft& CodeReader::list_named(std::string_view name, const Lexeme& at, bool by_index) {
  Variable list{.name = std::string(name), .boards = {Draft{}}};
  if (Variable* old = variables_.find(name)) {
    if (old->boards.size() == 1 && !old->used) return old->boards[0];
    if (!old->boards.empty()) throw at.error("changes a finished board; declare or clear it first");
    if (!old->values.empty() && !is_digit(old->values[0].text[0])) {
      throw at.error("is one text, not a list of rows");
    }
    if (by_index) list.values = old->values;
  }
  return variables_.assign(std::move(list)).boards[0];
}

// A call, an assertion or an array, whose boards are kept under `name`.
void CodeReader::evaluate(std::string_view name, Code code) {
  const Code call = call_in(code);
  const Code result = call.empty() ? list_in(code) : call;
  const bool prints = has(code, "print println printf cout");
  if (result.empty() && (!holds_rows(code) || (prints && !has(code, "[ {")))) return;
  if (!result.empty() && call.empty() && (prints || has(code, "reserve"))) return;
  const bool is_single = !result.empty() && call_in({result.end(), code.end()}).empty();
  const Code expected = is_single ? expected_in(code, result) : Code{};
  const bool is_alone =
      is_single && result.end() == code.end() && !has({code.begin(), result.begin()}, ",");
  const bool is_understood = is_alone || (is_single && prints) || !expected.empty();
  auto boards = is_understood ? boards_of(result) : parse_array(code);
  if (!expected.empty()) carry_argument(expected, Role::answer, boards.back());
  variables_.assign({.name = std::string(name), .boards = std::move(boards)});
}

// Of a variable, an array, or a call with m, n and one of those.
std::deque<Draft> CodeReader::boards_of(Code code) {
  if (code.size() == 1 || code[0].member() == "toArray") {
    Variable* list = variables_.find(code.size() == 1 ? code[0].text : code[0].owner());
    if (list == nullptr || list->boards.empty()) throw code[0].error(no_value);
    return list->use_boards();
  }
  if (call_in(code).data() != code.data()) return parse_array(code);
  const auto arguments = items_of(inside(code.subspan(1)));
  const bool is_usual = arguments.size() == 3 && !has(code, "=") &&
                        arguments[2][0].text[0] != '"' && !holds_rows(arguments[0]);
  if (!is_usual) return parse_array(code);
  auto boards = boards_of(arguments[2]);
  carry_argument(arguments[0], Role::rows, boards.back());
  carry_argument(arguments[1], Role::cols, boards.back());
  return boards;
}

// Refuses what ArrayParser would take for rows, though it is a variable or an operation.
std::deque<Draft> CodeReader::parse_array(Code code) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    const Lexeme& item = code[at];
    const bool is_key = at + 1 < code.size() && code[at + 1].is("= :");
    const bool gains_board = at == 0 && has(code.first(1), "add append push_back");
    const Variable* named = is_key || gains_board ? nullptr : variable_at(item);
    if (named != nullptr && (!named->boards.empty() || !named->values.empty())) {
      throw item.error("is used in a way that is not read; write the rows out in one array");
    }
    if (starts_operation(code.subspan(at))) throw item.error(computed);
  }
  ArrayParser parser;
  feed_code(code, parser, parsed_);
  if (const auto at = parser.open_bracket()) throw ReadError(*at, "this bracket is not closed");
  return std::exchange(parsed_, {});
}

// A side that is not known, such as `b.size()`, is not checked.
void CodeReader::carry_argument(Code code, Role role, Draft& board) {
  const Lexeme& item = code[0];
  Variable* named = variables_.find(item.text);
  const bool is_literal =
      role == Role::answer ? item.is_text() || could_answer(item.text, board) : item.is_number();
  if (code.size() == 1 && named != nullptr && named->values.size() == 1) {
    named->used = true;
    carry(named->values[0], role, board);
  } else if (code.size() == 1 && is_literal) {
    carry(value_of(item), role, board);
  } else if (role == Role::answer) {
    throw item.error(no_value);
  }
}

Variable* CodeReader::variable_at(const Lexeme& item) {
  if (!item.is_name()) return nullptr;
  Variable* whole = variables_.find(item.text);
  return whole != nullptr ? whole : variables_.find(item.owner());
}

// The first mention of a variable that holds rows; empty if there is none.
Code CodeReader::list_in(Code code) {
  for (const Lexeme& item : code) {
    const Variable* named = variable_at(item);
    if (named != nullptr && !named->boards.empty()) return {&item, 1};
  }
  return {};
}

void CodeReader::keep_earlier_boards() {
  try {
    if (Variable* list = variables_.find(in_doubt_); list != nullptr && !in_doubt_.empty()) {
      list->used = true;
    }
    variables_.end_case();
  } catch (const ReadError&) {
    return;  // The first error is the one to report.
  }
  std::ranges::move(parsed_, std::back_inserter(*ready_));
}

void CodeReader::end(bool other_notation_follows) {
  run_held();
  variables_.end_code(other_notation_follows);
  judge_ = {};
  active_ = awaits_block_ = false;
}

}  // namespace shisen::notation
