#include "board/notation/statement.hpp"

#include <algorithm>

#include "board/notation/line_forms.hpp"

namespace shisen::notation {
namespace {

constexpr std::string_view type_names =
    "std vector array string String List ArrayList MutableList Array list str int Int const val";

// A list of single cells is one row, unless a size stands before it.
bool holds_board(Code code) {
  const auto row = std::ranges::find_if(code, &Lexeme::is_text);
  const auto numbers = std::count_if(code.begin(), row, std::mem_fn(&Lexeme::is_number));
  return holds_rows(code) && has(code, "[ { of asList listOf") &&
         (row == code.end() || row->text.size() > 3 || numbers > 1);
}

// The answer stands before the result, or behind it if the result comes first.
Code expected_among(const std::vector<Code>& arguments, Code result) {
  std::size_t at = 0;
  while (at < arguments.size() && &arguments[at].back() < result.data()) ++at;
  if (arguments.size() < 2 || at == arguments.size()) return {};
  const auto has_lower = [&](int index) { return holds_any(arguments[index][0].text, is_lower); };
  if (at == 1 && arguments.size() > 2 && arguments[0][0].is_text() && has_lower(0) &&
      !has_lower(2)) {
    throw arguments[0][0].error("may be the answer or the message; remove the message");
  }
  return arguments[at == 0 ? 1 : at - 1];
}

// "List of boards" and "Test = hard" start like assignments, but are titles.
bool is_assignment(Code code, std::string_view text) {
  if (target_of(code).empty()) return false;
  if (has(code, "( [ {")) return !holds_rows(code) || opens_array(text);
  if (!contains(text, " ") && !holds_rows(code)) return false;
  return !is_prose(text) || has(code, ";") || code[1].is("= ,") || code[0].is(type_names);
}

// Such lines must not end the code, or a board would be cut in two.
bool goes_with_code(Code code, std::string_view text) {
  if (!code[0].is_name()) return code[0].is("} <<") || (text[0] == '.' && has(code, "("));
  if (code[0].is("for")) return has(code, "in") || (code.size() > 1 && code[1].is("("));
  if (code[0].is("if else while") && text.ends_with(':')) return true;
  if (!has(code, "( [ << assert return")) return is_prose(text) && has(code, ";");
  return is_lower(text[0]) || !is_prose(text) || has(code, ";");
}

}  // namespace

bool is_header(Code code) {
  if (code[0].is("@ import from using package")) return !has(code, "[ {");
  const Code lead = before(code, "( = [ {");
  if (has(lead, "class __name__")) return !has(code, "[");
  return has(lead, "void def fun main TEST TEST_F") && has(code, "(") &&
         !holds_rows(before(code, "{"));
}

bool holds_rows(Code code) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at].is_text() && code[at].text.size() > 2) return true;
    const bool is_cells = is_cell_character(code[at].text[0]) && !code[at].is("None");
    const bool starts_list =
        at > 0 && code[at - 1].is("[ {") && (at < 2 || !code[at - 2].is_name());
    if (is_cells && starts_list) return true;
  }
  return false;
}

Code call_in(Code code) {
  const auto calls = [](const Lexeme& name, const Lexeme& next) {
    return next.is("(") && is_among(name.member(), "solution solve");
  };
  const Code call(std::ranges::adjacent_find(code, calls), code.end());
  if (call.empty()) return {};
  return call.first(std::min(inside(call.subspan(1)).size() + 3, call.size()));
}

// Methods such as `insert` count too, so that their rows are not taken for boards.
Code addition_in(Code code) {
  const auto adds = [](const Lexeme& name, const Lexeme& next) {
    const auto starts = [&](const char* verb) { return name.member().starts_with(verb); };
    constexpr std::array verbs{"add", "push", "append", "emplace", "extend", "insert"};
    return next.is("(") && std::ranges::any_of(verbs, starts);
  };
  const Code call(std::ranges::adjacent_find(code, adds), code.end());
  if (call.empty()) return {};
  const Code arguments = inside(call.subspan(1));
  const bool takes_all_rows =
      call[0].owner() == call[0].text && items_of(arguments).size() > 1 && arguments[0].is_text();
  return (holds_board(arguments) || takes_all_rows) && !has(call, "extend addAll") ? Code{} : call;
}

bool sets_row(Code code) {
  if (code.size() < 3 || !code[0].is_name()) return false;
  const Code left = before(code, "=");
  const bool has_index = code[1].is("[") && left.back().is("]") && left.size() < code.size();
  return code[1].is("+=") || (has_index && !holds_board(code.subspan(left.size())));
}

Code target_of(Code code) {
  Code target = before(code, "= ;");
  const bool assigns = target.size() < code.size() && code[target.size()].is("=");
  if (!code[0].is_name() || (!assigns && (!code[0].is(type_names) || has(code, "<<")))) return {};
  const Code note = from(target, ":");
  if (note.size() > 1 && note[1].is(type_names)) target = before(target, ":");
  if (!call_in(target).empty()) return {};
  if (!assigns) target = before(target, "( {");
  const bool has_brackets = has(target, "[");
  while (has_brackets && !target.back().is_name()) target = target.first(target.size() - 1);
  const bool is_named = target.size() > (assigns ? 0 : 1) && target.back().is_name();
  return is_named && !holds_rows(target) ? target : Code{};
}

Code expected_in(Code code, Code result) {
  const Code negation = from(
      code, "! not assertNotEquals assertNotEqual assertFalse EXPECT_NE ASSERT_NE EXPECT_FALSE");
  if (!negation.empty() && !code[0].is("assert_eq")) {
    throw negation[0].error("says only what the answer is not");
  }
  const Code equality = from(code, "assertEquals assertEqual EXPECT_EQ ASSERT_EQ EXPECT_STREQ");
  if (equality.size() > 1) return expected_among(items_of(inside(equality.subspan(1))), result);
  const Code sign = from(code.subspan(1), "== equals isEqualTo");
  if (sign.size() < 2 && has(code, "assertThat")) throw code[0].error("lacks an isEqualTo");
  if (sign.size() < 2) return {};
  if (sign.data() < result.data()) return {sign[0].is_name() ? sign.data() : sign.data() - 1, 1};
  return sign[1].is("(") ? inside(sign.subspan(1)) : before(sign.subspan(1), ", ) & :");
}

bool is_code(const Line& line, bool among_code) {
  const std::string_view text = trimmed(without_comment(line.text));
  if (text.empty() || !size_numbers(text).empty()) return false;
  if (text.starts_with("/*") || text.starts_with("import ")) return true;
  if (text.size() > 4 && text[0] == '@' && is_lower(text[2])) return true;
  // Rows, tables and JSON are spared the work.
  if (!among_code && !contains(text, "(") &&
      (!Lexeme{text}.is_name() || text.find_first_of("=;{:") == npos)) {
    return false;
  }
  const auto code = lexemes_of(line);
  const Code first = before(code, ";");
  if (first.empty()) return among_code && code.empty();
  const Code addition = addition_in(first);
  if (holds_rows(addition) || (!addition.empty() && contains(addition[0].text, "."))) return true;
  if (among_code && goes_with_code(code, text)) return true;
  if (!code[0].is_name()) return false;
  const bool hands_on_rows =
      holds_rows(first) && first.size() > 1 && first[1].is("( <<") && has(code, "; <<");
  return hands_on_rows || sets_row(first) || is_header(first) || is_assignment(code, text) ||
         has(call_in(code), ",");
}

}  // namespace shisen::notation
