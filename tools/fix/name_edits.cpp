// Edits that put a sibling in place of a variable, a field or a function.

#include <algorithm>
#include <map>
#include <set>

#include "tools/fix/edits.hpp"

namespace shisen::fixing {
namespace {

// As x1 and x2, or startRow and startCol.
bool look_alike(std::string_view one, std::string_view other) {
  const auto same_start = std::ranges::mismatch(one, other).in1 - one.begin();
  const auto same_end =
      std::ranges::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).in1 -
      one.rbegin();
  return 3 * (same_start + same_end) >= std::max(std::ssize(one), std::ssize(other));
}

bool is_integer(const std::string& type) {
  return is_among(type, "int long short unsigned size_t ll Integer");
}

bool is_container(const Variable& variable) {
  return variable.dimensions == 0 && (contains(variable.type, "<") || variable.type == "string");
}

class NameEdits : public Editor {
 public:
  explicit NameEdits(const Outline& outline) : Editor(outline) {
    for (std::size_t at = 1; at < tokens_.end(); ++at) {
      if (!tokens_[at].is_name()) continue;
      ++count_[tokens_[at].text];
      uses_[tokens_[at].text].insert(use_at(at));
      if (is_field(at)) fields_.insert(tokens_[at].text);
    }
    for (const Variable& variable : outline_.variables) {
      const bool is_member = !variable.is_local && variable.scope.size() < tokens_.end() / 2;
      if (is_member) fields_.insert(tokens_[variable.name].text);
    }
  }

  Edits all() && {
    for (std::size_t at = 1; at < tokens_.end(); ++at) {
      if (!tokens_[at].is_name() || tokens_[at].is_in_angles) continue;
      if (tokens_[at + 1].is("(") && !is_declared_here(at)) add_functions(at);
      if (is_field(at)) {
        add_fields(at);
      } else if (const Variable* own = outline_.variable_at(at);
                 own != nullptr && !is_declared_here(at)) {
        add_variables(at, *own);
      }
    }
    return std::move(edits_);
  }

 private:
  enum class Use : std::uint8_t { plain, indexed, owner };

  Use use_at(std::size_t at) const {
    if (tokens_[at + 1].is("[")) return Use::indexed;
    return tokens_[at + 1].is(". ->") ? Use::owner : Use::plain;
  }

  bool is_field(std::size_t at) const {
    const bool is_arrow = outline_.is_cpp() && tokens_[at - 1].is("->");
    return (tokens_[at - 1].is(".") || is_arrow) && !tokens_[at + 1].is("(") &&
           outline_.statement_at(at) != nullptr;
  }

  // In Python, an assignment may be to the wrong name, but a parameter is what it is.
  bool is_declared_here(std::size_t at) const {
    const Function* function = outline_.function_at(at);
    return (function != nullptr && at < function->body->first) || outline_.is_declared_at(at);
  }

  // Where the types are not known, two names are siblings if they are used in the same way.
  bool is_used_alike(std::size_t at, std::string_view other) const {
    const std::set<Use>& uses = uses_.at(other);
    const bool is_unused = count_.at(other) == 1;
    const bool is_used_one_way = uses_.at(tokens_[at].text).size() == 1;
    return is_unused || (uses.contains(use_at(at)) && (uses.size() == 1 || !is_used_one_way));
  }

  bool could_stand_for(const Variable& other, const Variable& own, std::size_t at) const {
    if (own.type.empty() || other.type.empty()) return is_used_alike(at, tokens_[other.name].text);
    const bool any_container_will_do =
        tokens_[at + 1].is(".") && tokens_[at + 2].is("size empty isEmpty clear");
    if (any_container_will_do && is_container(other)) return true;
    const bool is_same_type =
        own.type == other.type || (is_integer(own.type) && is_integer(other.type));
    return is_same_type && own.dimensions == other.dimensions;
  }

  // As in `x < x` and `x - x`, which nobody means.
  bool would_meet_itself(std::size_t at, std::string_view other) const {
    constexpr std::string_view signs = "< <= > >= == != - =";
    const auto is_alone = [&](std::size_t name) {
      return !tokens_[name - 1].is(". ->") && !tokens_[name + 1].is(". -> [ ( + - * /");
    };
    const auto stands_at = [&](std::size_t name, std::size_t sign) {
      return tokens_[sign].is(signs) && tokens_[name].text == other && is_alone(name);
    };
    return is_alone(at) && (stands_at(at - 2, at - 1) || stands_at(at + 2, at + 1));
  }

  void add(std::size_t at, std::string_view other, double penalty) {
    if (would_meet_itself(at, other)) return;
    if (look_alike(tokens_[at].text, other)) penalty -= 0.75;
    // A name that is declared and never used was probably meant here.
    if (count_.at(other) == 1) penalty -= 1;
    replace({at, at}, other, penalty);
  }

  void add_variables(std::size_t at, const Variable& own) {
    constexpr std::size_t near_tokens = 12;
    // In Java, an edit that leaves a variable unset does not compile.
    const bool is_first_value = own.is_local && own.value.is_empty() && tokens_[at + 1].is("=") &&
                                tokens_[tokens_[own.name].enclosing].is("{");
    if (outline_.is_java() && is_first_value) return;
    const bool is_changed =
        tokens_[at + 1].is("= += -= *= /= |= &= ^= ++ --") || tokens_[at - 1].is("++ --");
    for (const Variable& other : outline_.variables) {
      if (is_changed && other.is_constant && own.dimensions == 0) continue;
      const bool is_visible =
          other.scope.has(at) && (!other.is_local || other.name < at || outline_.is_python());
      if (!is_visible || other.value.has(at) || !could_stand_for(other, own, at)) continue;
      const bool is_near =
          std::max(own.name, other.name) - std::min(own.name, other.name) <= near_tokens;
      add(at, tokens_[other.name].text, is_near ? penalty::unusual - 0.25 : penalty::rare - 0.25);
    }
  }

  void add_fields(std::size_t at) {
    if (tokens_[at].is("length")) return;
    for (const std::string_view other : fields_) {
      if (other != "length" && is_used_alike(at, other)) add(at, other, penalty::unusual);
    }
  }

  // Among the solution's own functions, with as many parameters.
  void add_functions(std::size_t at) {
    const auto is_called = [&](const Function& each) {
      return tokens_[each.name].text == tokens_[at].text;
    };
    if (std::ranges::none_of(outline_.functions, is_called)) return;
    const std::size_t arguments = outline_.items_in(at + 1).size();
    for (const Function& other : outline_.functions) {
      const std::size_t self = tokens_[other.name + 2].is("self") ? 1 : 0;
      if (tokens_[other.name].is_name() &&
          outline_.items_in(other.name + 1).size() == arguments + self) {
        add(at, tokens_[other.name].text, penalty::unusual);
      }
    }
  }

  std::map<std::string_view, int> count_;
  std::map<std::string_view, std::set<Use>> uses_;
  std::set<std::string_view> fields_;
};

}  // namespace

Edits name_edits(const Outline& outline) { return NameEdits(outline).all(); }

}  // namespace shisen::fixing
