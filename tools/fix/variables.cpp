// Finds the variables of a solution, with their types and scopes.

#include <algorithm>
#include <optional>
#include <set>

#include "tools/fix/outline.hpp"

namespace shisen::fixing {
namespace {

class DeclarationReader {
 public:
  explicit DeclarationReader(Outline& outline) : outline_(outline), tokens_(outline.tokens) {}

  void read_at(std::size_t at) {
    if (tokens_[at].is("[") && is_after_auto(at)) {
      for (const Range item : outline_.items_in(at)) add({.name = item.first}, at);
      return;
    }
    const bool is_function = std::ranges::count(outline_.functions, at, &Function::name) > 0;
    if (!can_be_declared(at) || is_function || is_in_typedef(at)) return;
    const std::optional<Variable> shared = type_before(at);
    if (!shared) return;
    const bool is_parameter =
        tokens_[tokens_[at].enclosing].is("(") && !tokens_[tokens_[at].enclosing - 1].is("for");
    // One type may serve several names, as in `int a, b[4];`.
    for (std::size_t name = at; can_be_declared(name); name = tokens_.find(name, ", ;") + 1) {
      add(with_name(*shared, name), name);
      if (is_parameter || !tokens_[tokens_.find(name, ", ;")].is(",")) break;
    }
  }

 private:
  bool is_after_auto(std::size_t at) const {
    return tokens_[tokens_[at - 1].is("& &&") ? at - 2 : at - 1].is("auto");
  }

  bool is_in_typedef(std::size_t at) const {
    while (at > 0 && !tokens_[at].is("typedef ; { }")) --at;
    return tokens_[at].is("typedef");
  }

  bool can_be_declared(std::size_t at) const {
    return tokens_[at].is_name() && !tokens_[at].is_in_angles &&
           tokens_[at + 1].is("= , ; ) : [ ( {");
  }

  // A variable with the type that stands before the name. Nothing if no type stands there.
  std::optional<Variable> type_before(std::size_t name) const {
    Variable variable;
    const bool has_sign = tokens_[name - 1].is("& && *");
    std::size_t last = has_sign ? name - 2 : name - 1;
    for (; tokens_[last].is("]") && tokens_[last - 1].is("["); last -= 2) ++variable.dimensions;
    std::size_t first = last;
    while (tokens_[first].is_in_angles) --first;
    // `T * b` declares b. `a * b`, `p.a * b` and `p->a * b` only look the same.
    const bool is_variable = outline_.variable_at(first) != nullptr;
    const bool is_field = has_sign && tokens_[first - 1].is(". ->");
    if (!tokens_[first].is_name() || is_variable || is_field) return std::nullopt;

    for (std::size_t at = first; at <= last; ++at) variable.type += tokens_[at].text;
    if (is_among(variable.type, "auto var")) variable.type.clear();
    for (--first; tokens_[first].is("const constexpr final static unsigned long std ::"); --first) {
      variable.is_constant |= tokens_[first].is("const constexpr final");
    }
    return variable;
  }

  Variable with_name(Variable variable, std::size_t name) const {
    variable.name = name;
    std::size_t next = name + 1;
    for (; tokens_[next].is("["); next = tokens_.after(next)) ++variable.dimensions;
    if (tokens_[next].is("=")) variable.value = {next + 1, tokens_.find(next, ", ;") - 1};
    return variable;
  }

  // `at` is its name, or the bracket round that.
  void add(Variable variable, std::size_t at) {
    const std::size_t open = tokens_[at].enclosing;
    const Function* function = outline_.function_at(at);
    const Statement* statement = outline_.statement_at(at);
    variable.is_local = function != nullptr || statement != nullptr;
    if (statement != nullptr) {
      // One in the header of a loop ends with the loop; any other lasts to the end of the block.
      const bool outlives_it = tokens_[open].is("{") && statement->parent != nullptr;
      variable.scope = {variable.name, outlives_it ? statement->parent->last : statement->last};
      for (Statement& each : outline_.statements)
        each.declares |= outlives_it && &each == statement;
    } else if (function != nullptr) {
      variable.scope = {variable.name, function->body->last};
    } else {
      const bool is_global =
          open == 0 || tokens_[open - 1].is("namespace") || tokens_[open - 2].is("namespace");
      variable.scope = is_global ? Range{at, tokens_.end()} : Range{open, tokens_[open].partner};
    }
    outline_.variables.push_back(std::move(variable));
  }

  Outline& outline_;
  const Tokens& tokens_;
};

// Java lets a lambda use a local variable only if that never changes.
void mark_captured(Outline& outline, std::size_t arrow) {
  const Range lambda{arrow, outline.tokens.find(arrow, ", ;")};
  for (Variable& variable : outline.variables) {
    if (!variable.is_local || lambda.has(variable.name) || !variable.scope.has(arrow)) continue;
    variable.is_constant |= outline.has_any(lambda, outline.tokens[variable.name].text);
  }
}

// Whether a name of Python is a parameter, or is given a value there.
bool is_bound_at(const Outline& outline, std::size_t at) {
  const Tokens& tokens = outline.tokens;
  if (!tokens[at].is_name() || tokens[at - 1].is(".") || tokens[at + 1].is(". [ (")) return false;
  const Function* function = outline.function_at(at);
  if (function != nullptr && tokens[at].enclosing == function->name + 1) {
    return tokens[at - 1].is("( ,");
  }
  std::size_t before = at - 1;
  while (tokens[before].is(", ( )") || (tokens[before].is_name() && !tokens[before].starts_line))
    --before;
  if (tokens[before].is("for lambda as")) return true;
  const Statement* statement = outline.statement_at(at);
  if (statement == nullptr || statement->kind != Statement::Kind::simple) return false;
  const bool is_an_index = tokens[tokens[at].enclosing].is("[");
  const std::size_t equals = tokens.find(tokens[at].enclosing == 0 ? at : statement->first, "=");
  return !is_an_index && at < equals && statement->has(equals);
}

// Names that are read and never assigned. The mistake may be in the one statement that should.
void add_unbound_names(Outline& outline) {
  const Tokens& tokens = outline.tokens;
  for (std::size_t at = 1; at < tokens.end(); ++at) {
    const Function* function = outline.function_at(at);
    const bool is_a_value =
        tokens[at].is_name() && !tokens[at - 1].is(".") && !tokens[at + 1].is("( =");
    const bool is_in_a_body = function != nullptr && at >= function->body->first;
    if (!is_in_a_body || !is_a_value || outline.variable_at(at) != nullptr) continue;
    outline.variables.push_back({.name = at, .scope = *function->body, .is_local = true});
  }
}

}  // namespace

void read_declarations(Outline& outline) {
  DeclarationReader reader(outline);
  const Tokens& tokens = outline.tokens;
  for (std::size_t at = 1; at < tokens.end(); ++at) reader.read_at(at);
  for (std::size_t at = 1; at < tokens.end() && outline.is_java(); ++at) {
    if (tokens[at].is("->") && tokens[tokens[at].enclosing].is("(")) mark_captured(outline, at);
  }
}

// The first binding of a name in a function counts, unless the name is declared global.
void read_assignments(Outline& outline) {
  const Tokens& tokens = outline.tokens;
  std::set<std::pair<const Function*, std::string_view>> seen;
  for (std::size_t at = 1; at < tokens.end(); ++at) {
    const Statement* statement = outline.statement_at(at);
    if (statement == nullptr) continue;
    const bool is_global = tokens[statement->first].is("global nonlocal") && tokens[at].is_name();
    if (!is_global && !is_bound_at(outline, at)) continue;
    const Function* function = outline.function_at(at);
    if (!seen.emplace(function, tokens[at].text).second) continue;
    if (is_global) function = nullptr;
    if (is_global && !seen.emplace(nullptr, tokens[at].text).second) continue;

    Variable variable{.name = at, .scope = {1, tokens.end()}, .is_local = function != nullptr};
    if (function != nullptr) variable.scope = {function->name, function->body->last};
    if (statement->first == at && tokens[at + 1].is("="))
      variable.value = {at + 2, statement->last};
    outline.variables.push_back(variable);
  }
  add_unbound_names(outline);
}

}  // namespace shisen::fixing
