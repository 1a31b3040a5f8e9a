#include "board/notation/judge_text.hpp"

#include <algorithm>

#include "board/notation/line_forms.hpp"

namespace shisen::notation {

bool JudgeText::accepts(const Line& line) const {
  const std::string_view typed = trimmed(line.original);
  if (typed.starts_with("입력값")) return contains(typed, "〉") || contains(typed, "[");
  return in_output_ || (begun_ && line.text.find(foreign_character) != npos &&
                        (!contains(typed, "[") || contains(typed, "〉")));
}

std::string JudgeText::as_code(const Line& line) {
  const std::string_view typed = trimmed(line.original);
  const bool is_input = typed.starts_with("입력값");
  begun_ = true;
  in_output_ =
      typed.starts_with("출력") || (in_output_ && !is_input && !typed.starts_with("테스트"));
  if (in_output_ && after_blank_ && !is_blank(typed)) {
    throw ReadError(line.position_of(line.text),
                    "this may be a board or the solution's output; remove the output");
  }
  after_blank_ = in_output_ && is_blank(typed);
  if (!is_input && !typed.starts_with("기댓값") && !typed.starts_with("기대값")) return "";
  const std::size_t label = std::min(line.text.find_first_not_of("\x80 \t:>"), line.text.size());
  return fmt::format("{:{}}{}", is_input ? "in=" : "ans=", label, line.text.substr(label));
}

}  // namespace shisen::notation
