// Which edits to try first.

#include <algorithm>

#include "tools/fix/screening.hpp"

namespace shisen::fixing {
namespace {

bool is_on_a_suspect_line(const Edit& edit, const Outline& outline, const Failure& failure) {
  const std::size_t at = edit.variable != nullptr ? edit.variable->name : edit.tokens.first;
  return std::ranges::any_of(failure.diagnosis.suspects, [&](const Suspect& suspect) {
    return suspect.file == failure.solution && suspect.line == outline.tokens[at].line;
  });
}

double penalty_by_kind(Edit::Kind kind, const Failure& failure) {
  const bool is_undefined = failure.kind == FailureKind::undefined_behaviour;
  const bool may_overrun = is_undefined || failure.symptom == FailureKind::crash;
  if (kind == Edit::Kind::size) return may_overrun ? 0 : 2;
  if (kind == Edit::Kind::saved_copy || kind == Edit::Kind::all_saved_copies) return -3;
  if (kind == Edit::Kind::jump) return failure.symptom == FailureKind::timeout ? -1 : 0;
  if (kind == Edit::Kind::reset) return failure.kind == FailureKind::state_leak ? -1.5 : 1;
  if (kind == Edit::Kind::first_value) return is_undefined ? -1.5 : 1;
  return 0;
}

// A trace of C++ names only some lines, so a line counts as the last named one of its function.
double penalty_by_coverage(std::size_t at, const Outline& outline,
                           const std::map<int, double>& blame) {
  constexpr double unknown = 0.5;
  constexpr double not_run = 4;
  if (blame.empty()) return 0;
  const Function* function = outline.function_at(at);
  const auto later = blame.upper_bound(outline.tokens[at].line);
  if (function == nullptr || later == blame.begin()) return unknown;
  const auto [line, share] = *std::prev(later);
  if (line < outline.tokens[function->name].line) return unknown;
  return share == 0 ? not_run : 1.5 * (1 - share);
}

// As in `seen[r][c] = true`. Another row or column there cannot stand in for the direction.
bool bends_a_mark(const Edit& edit, const Outline& outline) {
  const Tokens& tokens = outline.tokens;
  const Statement* statement = outline.statement_at(edit.tokens.first);
  if (statement == nullptr || !tokens[tokens[edit.tokens.first].enclosing].is("[")) return false;
  const std::size_t column = tokens.after(statement->first + 1);
  return tokens[column].is("[") && tokens[tokens.after(column)].is("=");
}

// If several variables leak, no reset helps alone. This adds one edit that resets all the suspects.
void add_joint_reset(Edits& edits, const Outline& outline, const Failure& failure) {
  Edits resets;
  for (const Edit& edit : edits) {
    const bool resets_a_suspect =
        edit.variable != nullptr && is_on_a_suspect_line(edit, outline, failure);
    const bool is_at_same_place = resets.empty() || resets[0].change.begin == edit.change.begin;
    if (resets_a_suspect && is_at_same_place &&
        outline.is_in_function(edit.tokens.first, "solution"))
      resets.push_back(edit);
  }
  if (resets.size() < 2) return;
  edits.emplace_back(resets[0]).change.text =
      join(resets, "", [](const Edit& each) { return each.change.text; });
}

}  // namespace

Edits ranked_edits(const Outline& outline, const Failure& failure) {
  Edits edits = all_edits(outline);
  if (failure.symptom != FailureKind::timeout)
    std::erase_if(edits, std::mem_fn(&Edit::only_saves_time));
  if (failure.diagnosis.ignores_direction)
    std::erase_if(edits, [&](const Edit& edit) { return bends_a_mark(edit, outline); });
  for (Edit& edit : edits) {
    edit.penalty += penalty_by_kind(edit.kind, failure);
    edit.penalty +=
        penalty_by_coverage(edit.tokens.first, outline, failure.diagnosis.blame_by_line);
    if (is_on_a_suspect_line(edit, outline, failure)) edit.penalty -= 1;
  }
  if (failure.kind == FailureKind::state_leak) add_joint_reset(edits, outline, failure);
  sort_by_penalty(edits);
  return edits;
}

}  // namespace shisen::fixing
