#include "tools/fix/ranking.hpp"

#include <algorithm>

namespace shisen::repair {
namespace {

class Ranking {
 public:
  Ranking(const Outline& outline, const Failure& failure) : outline_(outline), failure_(failure) {}

  double oddness_of(const Edit& edit) const {
    return edit.oddness + by_kind(edit) + by_coverage(edit) - (is_suspect(edit) ? 1 : 0);
  }

  bool is_suspect(const Edit& edit) const {
    const int line =
        outline_.tokens[edit.variable != nullptr ? edit.variable->name : edit.tokens.first].line;
    return std::ranges::any_of(failure_.diagnosis.suspects, [&](const Suspect& suspect) {
      return suspect.file == failure_.solution && suspect.line == line;
    });
  }

 private:
  double by_kind(const Edit& edit) const {
    const bool is_undefined = failure_.kind == FailureKind::undefined_behaviour;
    const bool may_overrun = is_undefined || failure_.symptom == FailureKind::crash;
    switch (edit.kind) {
      case Edit::Kind::size:
        return may_overrun ? 0 : 2;
      case Edit::Kind::jump:
        return failure_.symptom == FailureKind::timeout ? -1 : 0;
      case Edit::Kind::reset:
        return failure_.kind == FailureKind::state_leak ? -1.5 : 1;
      case Edit::Kind::first_value:
        return is_undefined ? -1.5 : 1;
      default:
        return 0;
    }
  }

  // A trace of C++ names only some lines, so a line counts as the last named one of its function.
  double by_coverage(const Edit& edit) const {
    constexpr double unknown = 0.5;
    constexpr double not_run = 4;
    const std::map<int, double>& blame = failure_.diagnosis.blame_by_line;
    const Function* function = outline_.function_at(edit.tokens.first);
    if (blame.empty() || function == nullptr) return blame.empty() ? 0 : unknown;
    const auto later = blame.upper_bound(outline_.tokens[edit.tokens.first].line);
    if (later == blame.begin()) return unknown;
    const auto [line, share] = *std::prev(later);
    if (line < outline_.tokens[function->name].line) return unknown;
    return share == 0 ? not_run : 1.5 * (1 - share);
  }

  const Outline& outline_;
  const Failure& failure_;
};

}  // namespace

Edits ranked_edits(const Outline& outline, const Failure& failure) {
  Edits edits = all_edits(outline);
  const Ranking ranking(outline, failure);
  Edits needed_resets;
  for (Edit& edit : edits) {
    edit.oddness = ranking.oddness_of(edit);
    const Function* function = outline.function_at(edit.tokens.first);
    const bool starts_the_call =
        edit.kind == Edit::Kind::reset && function != nullptr &&
        outline.tokens[function->name].is("solution") &&
        (needed_resets.empty() || needed_resets[0].change.begin == edit.change.begin);
    if (starts_the_call && edit.variable != nullptr && ranking.is_suspect(edit))
      needed_resets.push_back(edit);
  }
  // If several variables leak, no reset helps alone.
  if (failure.kind == FailureKind::state_leak && needed_resets.size() > 1) {
    edits.push_back(joined(needed_resets));
  }
  sort_by_oddness(edits);
  return edits;
}

}  // namespace shisen::repair
