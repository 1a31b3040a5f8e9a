#include "tools/notation/given_answer.hpp"

#include <algorithm>

#include "board/answer.hpp"
#include "tools/notation/line_forms.hpp"

namespace shisen::notation {
namespace {

constexpr std::string_view answer_names =
    "ANSWER EXPECTED EXPECTEDANSWER EXPECTEDOUTPUT EXPECTEDRESULT ANSWERKEY 정답 기댓값 기대값";
// These hold the answer, a time, or a status such as PASS.
constexpr std::string_view result_names = "RETURN RESULT OUTPUT";
constexpr std::string_view remark_names =
    "ID NAME TITLE NOTE NOTES COMMENT TAG TAGS GRADE GROUP KIND LEVEL DIFFICULTY STATUS OUTCOME "
    "이름";
constexpr std::string_view statuses = "PASS PASSED FAIL FAILED OK ERROR TRUE FALSE YES NO";
// shisen's own tables have these, also beside a board whose letters spell one of them.
constexpr std::string_view truth_values = "TRUE FALSE";

bool is_word(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_letter);
}

bool looks_like_an_answer(std::string_view text) {
  return is_word(text) && (!holds_any(text, is_lower) || upper_cased(text) == impossible_text);
}

bool is_answer_label(std::string_view word) {
  return is_among(upper_cased(word),
                  "ANSWER ANS EXPECTED EXPECT OUTPUT RESULT RETURNS SOLUTION SHOULD");
}

bool could_be_an_order(std::string_view text, const RawBoard& board) {
  const std::string cells = upper_cased(join(board.rows, "", &RawRow::cells));
  return 2 * std::ssize(text) == std::ranges::count_if(cells, is_letter) &&
         upper_cased(text).find_first_not_of(cells) == npos;
}

void set_answer(RawBoard& board, const NamedValue& value) {
  if (board.answer && *board.answer != value.text) {
    throw ReadError(value.position, "a second answer for one board, and a different one");
  }
  board.answer = value.text;
}

}  // namespace

std::string plain_name(std::string_view name) {
  std::string plain = upper_cased(name);
  std::erase_if(plain, [](char c) { return is_one_of(c, " _-"); });
  return plain;
}

bool names_the_answer(std::string_view name) { return is_among(name, answer_names); }

void take_answer(RawBoard& board, std::span<const NamedValue> values) {
  for (const NamedValue& value : values) {
    if (names_the_answer(value.name)) set_answer(board, value);
  }
  // If there is an expected answer, a result beside it is only the output of some run.
  if (board.answer) return;
  for (const NamedValue& value : values) {
    const bool is_in_letters = holds_any(value.text, is_letter) && !holds_any(value.text, is_digit);
    if (!is_in_letters || is_among(value.name, remark_names)) continue;
    const std::string word = upper_cased(value.text);
    const bool is_an_order = could_be_an_order(value.text, board);
    if (!is_an_order && is_among(word, statuses)) continue;
    if (is_among(value.name, result_names)) {
      set_answer(board, value);
    } else if (is_among(word, truth_values)) {
      continue;
    } else if (is_an_order || looks_like_an_answer(value.text)) {
      throw ReadError(value.position,
                      fmt::format("{} looks like an answer, but its column or key is not known; "
                                  "name that \"answer\" to have it checked, or else \"note\"",
                                  in_quotes(value.text)));
    }
  }
}

bool states_an_answer(std::string_view typed) {
  std::string text = replace_all(without_comment(typed), "->", " ANSWER ");
  for (const std::string_view korean : split("정답 기댓값 기대값 출력 결과", ' ')) {
    text = replace_all(text, korean, " ANSWER ");
  }
  const bool has_a_value = contains(text, ":") && !trimmed(text).ends_with(':');
  std::ranges::replace_if(text, [](char c) { return !is_letter(c); }, ' ');
  const std::vector<std::string_view> words = split(trimmed(text), ' ');
  const auto label = std::ranges::find_if(words, is_answer_label);
  if (label == words.end()) return false;
  // After a colon, even a word in lower case is taken for the answer, as in "output: ab".
  if (has_a_value && !is_answer_label(words.back())) return true;
  return std::any_of(label, words.end(), [](std::string_view word) {
    return !is_answer_label(word) && looks_like_an_answer(word);
  });
}

}  // namespace shisen::notation
