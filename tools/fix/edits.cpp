#include "tools/fix/edits.hpp"

#include <algorithm>
#include <set>

namespace shisen::fixing {

std::string with_changes(std::string_view text, std::span<const Replacement> changes) {
  std::string changed;
  std::size_t done = 0;
  for (const Replacement& change : changes) {
    changed.append(text.substr(done, change.begin - done)).append(change.text);
    done = change.end;
  }
  return changed.append(text.substr(done));
}

Edit& Editor::replace(Range range, std::string_view text, double penalty) {
  const Replacement change{tokens_[range.first].begin, tokens_[range.last].end(),
                           std::string(text)};
  return edits_.emplace_back(Edit{change, range, penalty});
}

Edit& Editor::insert_after(std::size_t at, std::string_view text, double penalty) {
  Edit& edit = replace({at, at}, text, penalty);
  edit.change.begin = edit.change.end;
  return edit;
}

std::string edited_text(const Outline& outline, const Edit& edit) {
  const std::string_view text = outline.text;
  Replacement change = edit.change;
  if (change.text.empty()) {
    change.end = std::min(text.find_first_not_of(' ', change.end), text.size());
    const std::string_view rest = text.substr(change.end);
    const bool ends_line =
        rest.find_first_of("\r\n") == 0 || rest.starts_with(outline.comment_mark());
    if (ends_line && outline.tokens[edit.tokens.first].starts_line) {
      change.begin = text.rfind('\n', change.begin) + 1;
      change.end = std::min(text.find('\n', change.end), text.size() - 1) + 1;
    }
  }
  return with_changes(text, {&change, 1});
}

void sort_by_penalty(Edits& edits) {
  std::ranges::sort(edits, {},
                    [](const Edit& edit) { return std::tie(edit.penalty, edit.change); });
}

Edits all_edits(const Outline& outline) {
  Edits edits;
  for (const auto make :
       {token_edits, name_edits, jump_edits, value_edits, statement_edits, reference_edits})
    append(edits, make(outline));
  sort_by_penalty(edits);
  std::set<Replacement> seen;
  std::erase_if(edits, [&](const Edit& edit) {
    const auto& [begin, end, text] = edit.change;
    const bool changes_nothing = outline.text.substr(begin, end - begin) == text;
    const bool is_never_run = outline.is_in_function(edit.tokens.first, "main");
    return changes_nothing || is_never_run || !seen.insert(edit.change).second;
  });
  return edits;
}

}  // namespace shisen::fixing
