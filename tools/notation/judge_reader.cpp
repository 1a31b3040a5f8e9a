#include "tools/notation/judge_reader.hpp"

#include <algorithm>

#include "tools/notation/given_answer.hpp"
#include "tools/notation/line_forms.hpp"
#include "tools/support/text.hpp"

namespace shisen::notation {
namespace {

constexpr std::string_view input_label = "입력값";
constexpr std::string_view output_label = "출력";
constexpr std::string_view run_label = "실행";
constexpr std::string_view test_label = "테스트";
constexpr std::string_view label_end = "〉";
constexpr std::string_view quoted_answer = "기댓값 \"";

bool is_answer_line(std::string_view typed) {
  return typed.starts_with("기댓값") || typed.starts_with("기대값");
}

// A board or an answer under a label that the judge does not write must not be skipped.
bool has_a_stray_value(const Line& line) {
  const std::string_view typed = trimmed(line.original);
  const bool is_the_judges = typed.starts_with(run_label) || typed.starts_with(output_label) ||
                             is_answer_line(typed) || contains(typed, quoted_answer);
  return !is_the_judges && (states_an_answer(typed) || holds_a_board(line.text));
}

std::string_view without_label(std::string_view text) {
  const auto is_in_label = [](char c) { return c == foreign_character || is_one_of(c, " \t:>"); };
  return {std::ranges::find_if_not(text, is_in_label), text.end()};
}

}  // namespace

bool JudgeReader::accepts(const Line& line) const {
  const std::string_view typed = trimmed(line.original);
  if (typed.starts_with(input_label)) return contains(typed, label_end) || contains(typed, "[");
  if (!is_open()) return false;
  if (section_ != Section::other || is_blank(line.text)) return true;
  if (has_a_stray_value(line)) return false;
  const bool is_korean = line.text.find(foreign_character) != npos;
  return is_korean && (contains(typed, label_end) || !contains(typed, "["));
}

void JudgeReader::feed(const Line& line) {
  const std::string_view typed = trimmed(line.original);
  if (typed.starts_with(input_label)) {
    end();
    return read_input(line, without_label(line.text));
  }
  if (typed.starts_with(output_label)) {
    section_ = Section::output;
  } else if (typed.starts_with(test_label)) {
    section_ = Section::other;
  } else if (is_blank(line.text)) {
    if (section_ == Section::output) section_ = Section::after_output;
  } else if (section_ == Section::after_output) {
    throw ReadError(line.position_of(line.text),
                    "this may be a board or the solution's output; remove the output");
  } else if (section_ == Section::input) {
    read_input(line, line.text);
  } else if (section_ == Section::answer || (section_ == Section::other && is_answer_line(typed))) {
    read_answer(line, without_label(line.text));
  } else if (section_ == Section::other && !unanswered_.empty() && contains(typed, quoted_answer)) {
    // With no line of its own, the answer is the last quotation in the sentence about the run.
    const auto parts = split(line.text, '"');
    read_answer(line, parts[parts.size() - 2]);
  }
}

void JudgeReader::end() {
  input_.end();
  flush();
  section_ = Section::none;
}

void JudgeReader::flush() {
  for (RawBoard& board : unanswered_) sink_(std::move(board));
  unanswered_.clear();
}

// The value may be on the line under its label.
void JudgeReader::read_input(const Line& line, std::string_view text) {
  section_ = Section::input;
  if (is_blank(text)) return;
  input_.feed({line.number, text, line.original, line.position_of(text).column});
  if (!input_.is_open()) section_ = Section::other;
}

void JudgeReader::read_answer(const Line& line, std::string_view text) {
  section_ = Section::answer;
  if (is_blank(text)) return;
  const auto fields = fields_of(text);
  if (unanswered_.size() != 1 || fields.size() > 1) {
    throw ReadError(line.position_of(text), "this is not one answer for one board");
  }
  if (!fields.empty()) unanswered_[0].answer = fields[0];
  flush();
  section_ = Section::other;
}

}  // namespace shisen::notation
