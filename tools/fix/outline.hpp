// The statements, functions and variables of a solution, as far as its tokens show them.
#pragma once

#include <deque>

#include "tools/fix/tokens.hpp"

namespace shisen::fixing {

/// The tokens from `first` to `last`. It is empty if `last` is the smaller.
struct Range {
  std::size_t first = 1;
  std::size_t last = 0;

  bool is_empty() const { return last < first; }
  bool has(std::size_t at) const { return at >= first && at <= last; }
  std::size_t size() const { return is_empty() ? 0 : last - first + 1; }
};

struct Statement : Range {
  enum class Kind : std::uint8_t { simple, block, loop, other };

  Kind kind = Kind::simple;
  const Statement* parent = nullptr;
  bool declares = false;  ///< A name that later statements can use.
};

struct Function {
  std::size_t name = 0;  ///< Its parameters follow, in brackets.
  const Statement* body = nullptr;
};

struct Variable {
  std::size_t name = 0;
  Range scope;
  std::string type;  ///< Without qualifiers and spaces. Empty if it is not known.
  int dimensions = 0;
  Range value;  ///< What follows its =.
  bool is_constant = false;
  bool is_local = false;
};

inline bool is_number(const Variable& variable) {
  return is_among(variable.type, "int long short unsigned size_t ll char double float");
}
inline bool is_scalar(const Variable& variable) {
  return is_number(variable) || variable.type == "bool";
}

class Outline {
 public:
  /// The text must outlive it.
  Outline(std::string_view whole, Syntax its_syntax);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;

  std::string_view text;
  Syntax syntax;
  Tokens tokens;
  std::deque<Statement> statements;  ///< Each before those inside it.
  std::vector<Function> functions;   ///< Likewise.
  std::vector<Variable> variables;

  bool is_cpp() const { return syntax == Syntax::cpp; }
  bool is_java() const { return syntax == Syntax::java; }
  bool is_python() const { return syntax == Syntax::python; }
  std::string_view comment_mark() const { return is_python() ? "#" : "//"; }
  std::string_view text_of(Range range) const { return tokens.text(range.first, range.last); }
  /// The words have spaces between them.
  bool has_any(Range range, std::string_view words) const;
  /// These give the innermost one, or null.
  const Statement* statement_at(std::size_t at) const;
  const Function* function_at(std::size_t at) const;
  bool is_in_function(std::size_t at, std::string_view name) const;
  /// The one that a name means there.
  const Variable* variable_at(std::size_t at) const;
  const Variable* variable_named(std::string_view name, std::size_t at) const;
  /// Whether the token is the name in a declaration, which Python does not have.
  bool is_declared_at(std::size_t at) const;
  /// Its own statements, without those inside them.
  std::vector<const Statement*> statements_in(const Statement& parent) const;
  /// What starts a new line that is indented like that token. If the token starts no line, it is
  /// what parts two statements on one.
  std::string break_before(std::size_t at) const;
  /// What stands between the commas inside a bracket.
  std::vector<Range> items_in(std::size_t open) const;
};

// In variables.cpp. Each finds the variables: of C++ or Java, and of Python.
void read_declarations(Outline& outline);
void read_assignments(Outline& outline);

}  // namespace shisen::fixing
