// Edits of C++ that make a copy a reference, or a reference a copy.

#include <algorithm>

#include "tools/fix/edits.hpp"

namespace shisen::fixing {
namespace {

class ReferenceEdits : public Editor {
 public:
  using Editor::Editor;

  Edits all() && {
    for (const Variable& variable : outline_.variables) {
      if (!outline_.is_cpp() || !variable.is_local) continue;
      if (!variable.is_constant) add_or_remove_reference(variable);
      if (is_a_needless_copy(variable)) add_const_reference(variable);
    }
    add_all_const_references();
    return std::move(edits_);
  }

 private:
  // Whether it or a part of it is assigned to, or gets a call that may change it.
  bool is_changed(const Variable& variable) const {
    const bool is_map = contains(variable.type, "map<");
    for (std::size_t at = variable.name + 1; at <= variable.scope.last; ++at) {
      if (outline_.variable_at(at) != &variable) continue;
      std::size_t next = at + 1;
      while (tokens_[next].is("[ .")) next = tokens_[next].is("[") ? tokens_.after(next) : next + 2;
      const bool is_changing_call =
          tokens_[next].is("(") &&
          !tokens_[next - 1].is("size length empty count find at front back top substr end");
      if (tokens_[next].is("= += -= |= &= ++ --") || tokens_[at - 1].is("++ --") ||
          is_changing_call || (is_map && tokens_[at + 1].is("["))) {
        return true;
      }
    }
    return false;
  }

  // A number is changed by assignment, and anything larger by any call that gets it.
  bool may_be_a_lost_copy(const Variable& variable) const {
    const bool is_copied = tokens_[variable.name + 1].is(", ) : ]") ||
                           (!variable.value.is_empty() && tokens_[variable.value.last].is("]"));
    return is_copied && (!is_scalar(variable) || is_changed(variable)) && variable.dimensions == 0;
  }

  void add_or_remove_reference(const Variable& variable) {
    const bool is_in_binding = tokens_[tokens_[variable.name].enclosing].is("[");
    const std::size_t last = (is_in_binding ? tokens_[variable.name].enclosing : variable.name) - 1;
    if (tokens_[last].is("&")) {
      replace({last - 1, last}, tokens_[last - 1].text, penalty::rare);
    } else if (!tokens_[last].is(", * &&") && may_be_a_lost_copy(variable)) {
      insert_after(last, "&", penalty::usual + 0.5);
    }
  }

  // A parameter that is only read. Those of `solution` are as the judge gives them.
  bool is_a_needless_copy(const Variable& variable) const {
    const bool is_parameter = tokens_[variable.name + 1].is(", )") &&
                              tokens_[tokens_[variable.name].enclosing].is("(") &&
                              !tokens_[tokens_[variable.name].enclosing - 1].is("solution");
    return is_parameter && !tokens_[variable.name - 1].is("& && *") && !is_scalar(variable) &&
           !is_changed(variable);
  }

  void add_const_reference(const Variable& variable) {
    for (const Range item : outline_.items_in(tokens_[variable.name].enclosing)) {
      if (item.last != variable.name) continue;
      const Range type{item.first, item.last - 1};
      const std::string text =
          fmt::format("{}{}&", variable.is_constant ? "" : "const ", outline_.text_of(type));
      Edit& edit = replace(type, text, penalty::common);
      edit.kind = Edit::Kind::saved_copy;
      saved_copies_.push_back(edit);
    }
  }

  // Each alone may only shorten a time-out.
  void add_all_const_references() {
    if (saved_copies_.empty()) return;
    std::vector<Replacement> changes;
    for (const Edit& edit : saved_copies_) changes.push_back(edit.change);
    std::ranges::sort(changes);
    const std::size_t begin = changes.front().begin;
    const std::size_t end = changes.back().end;
    edits_.push_back(
        {.change = {begin, end, with_changes(outline_.text.substr(0, end), changes).substr(begin)},
         .tokens = saved_copies_[0].tokens,
         .penalty = changes.size() == 1 ? 0 : penalty::usual,
         .kind = Edit::Kind::all_saved_copies});
  }

  Edits saved_copies_;
};

}  // namespace

Edits reference_edits(const Outline& outline) { return ReferenceEdits(outline).all(); }

}  // namespace shisen::fixing
