#include "tools/fix/edits.hpp"

#include <algorithm>
#include <set>

namespace shisen::repair {
namespace {

// No call of `solution` runs these.
bool is_never_run(const Outline& outline, std::size_t at) {
  const Function* function = outline.function_at(at);
  return function != nullptr && outline.tokens[function->name].is("main");
}

}  // namespace

std::string with_changes(std::string_view text, std::span<const Replacement> changes) {
  std::string changed;
  std::size_t done = 0;
  for (const Replacement& change : changes) {
    changed.append(text.substr(done, change.begin - done)).append(change.text);
    done = change.end;
  }
  return changed.append(text.substr(done));
}

Edit& Editor::replace(Range range, std::string_view text, double oddness) {
  const Replacement change{tokens[range.first].begin, tokens[range.last].end(), std::string(text)};
  return edits.emplace_back(Edit{change, range, oddness});
}

Edit& Editor::insert_after(std::size_t at, std::string_view text, double oddness) {
  Edit& edit = replace({at, at}, text, oddness);
  edit.change.begin = edit.change.end;
  return edit;
}

Edit& Editor::remove(Range range, double oddness) {
  Edit& edit = replace(range, "", oddness);
  auto& [begin, end, text] = edit.change;
  end = std::min(outline.text.find_first_not_of(' ', end), outline.text.size());
  const bool ends_line = end < outline.text.size() && is_one_of(outline.text[end], "\r\n");
  if (ends_line && tokens[range.first].starts_line) {
    begin = outline.text.rfind('\n', begin) + 1;
    end = std::min(outline.text.find('\n', end), outline.text.size() - 1) + 1;
  }
  return edit;
}

void sort_by_oddness(Edits& edits) {
  std::ranges::sort(edits, {},
                    [](const Edit& edit) { return std::tie(edit.oddness, edit.change); });
}

Edits all_edits(const Outline& outline) {
  Editor editor(outline);
  add_token_edits(editor);
  add_name_edits(editor);
  add_jump_edits(editor);
  add_value_edits(editor);
  sort_by_oddness(editor.edits);
  std::set<Replacement> seen;
  Edits edits;
  for (Edit& edit : editor.edits) {
    const auto& [begin, end, text] = edit.change;
    const bool changes_nothing = outline.text.substr(begin, end - begin) == text;
    if (changes_nothing || is_never_run(outline, edit.tokens.first)) continue;
    if (seen.insert(edit.change).second) edits.push_back(std::move(edit));
  }
  return edits;
}

Edit joined(std::span<const Edit> resets) {
  Edit all = resets[0];
  for (const Edit& reset : resets.subspan(1)) all.change.text += reset.change.text;
  return all;
}

}  // namespace shisen::repair
