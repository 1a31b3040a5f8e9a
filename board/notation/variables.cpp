#include "board/notation/variables.hpp"

#include <algorithm>
#include <utility>

#include "board/notation/lexemes.hpp"

namespace shisen::notation {

Role role_of(std::string_view name) {
  const std::string upper = upper_cased(Lexeme{name}.member());
  if (is_among(upper, "M MS")) return Role::rows;
  if (is_among(upper, "N NS")) return Role::cols;
  const bool is_answer = upper.starts_with("ANS") || upper.starts_with("EXPECT");
  // "answer2" says that order alone does not tell its board.
  return is_answer && !is_digit(upper.back()) ? Role::answer : Role::none;
}

void carry(const Value& value, Role role, Draft& board) {
  if (role == Role::answer) {
    board.answer = value.text;
    return;
  }
  const Size size{.rows = int(board.rows.size()), .cols = int(board.rows[0].cells().size())};
  if (!board.stated) board.stated = {size, value.position};
  const auto side = role == Role::rows ? &Size::rows : &Size::cols;
  if (board.stated->size.*side != size.*side) return;  // It must stay an error.
  board.stated->size.*side = parse_side(value.text, value.position);
}

std::deque<Draft> Variable::use_boards() {
  used = true;
  if (!values.empty() && !boards.empty()) carry(values[0], Role::rows, boards[0]);
  return boards;
}

Variable* Variables::find(std::string_view name) {
  const auto found = std::ranges::find(all_.rbegin(), all_.rend(), name, &Variable::name);
  return found == all_.rend() ? nullptr : &*found;
}

// A case ends when the name that began it is assigned again, or with the board after its calls.
Variable& Variables::assign(Variable variable) {
  constexpr std::size_t max_variables = 200;
  const auto first = std::ranges::find_if(all_, &Variable::waits);
  const auto is_open = [](const Variable& other) { return other.waits() && !other.name.empty(); };
  const bool repeats = first != all_.end() && is_open(*first) && first->name == variable.name;
  const bool follows_calls = !variable.boards.empty() && std::ranges::none_of(all_, is_open);
  const bool is_full = all_.size() == max_variables;
  if (repeats || follows_calls || (is_full && all_[0].waits())) end_case();
  if (is_full) all_.pop_front();
  std::erase_if(all_,
                [&](const Variable& old) { return old.name == variable.name && !old.waits(); });
  if (*size_ && !variable.boards.empty()) variable.boards[0].stated = std::exchange(*size_, {});
  return all_.emplace_back(std::move(variable));
}

void Variables::end_case() {
  for (const Role role : {Role::rows, Role::cols, Role::answer}) attach(role);
  for (Variable& variable : all_) {
    if (variable.waits()) std::ranges::move(variable.use_boards(), std::back_inserter(*ready_));
  }
}

void Variables::end_code(bool other_notation_follows) {
  // Without a board of their own, they are only a heading for the rows below.
  const auto has_boards = [](const Variable& variable) { return !variable.boards.empty(); };
  if (other_notation_follows && std::ranges::none_of(all_, has_boards)) {
    std::erase_if(all_, [](const Variable& variable) { return variable.role == Role::answer; });
  }
  end_case();
  for (const Variable& variable : std::exchange(all_, {})) {
    if (variable.used || variable.values.empty()) continue;
    const Value& value = variable.values[0];
    if (is_digit(value.text[0]) || holds_any(value.text, is_lower)) continue;
    throw ReadError(value.position, "this may be a row or an answer, but no board uses it");
  }
}

// The values go to the boards in order, so there must be as many of each.
void Variables::attach(Role role) {
  std::vector<Value> values;
  std::vector<Draft*> boards;
  for (Variable& variable : all_) {
    if (!variable.waits()) continue;
    for (Draft& board : variable.boards) boards.push_back(&board);
    if (variable.role == role) std::ranges::copy(variable.values, std::back_inserter(values));
  }
  if (values.empty() || (boards.empty() && role != Role::answer)) return;
  if (values.size() != boards.size()) {
    const auto given = counted(values.size(), role == Role::answer ? "answer" : "size");
    throw ReadError(values[0].position, given + " for " + counted(boards.size(), "board"));
  }
  for (std::size_t i = 0; i < values.size(); ++i) carry(values[i], role, *boards[i]);
}

}  // namespace shisen::notation
