#include "tools/fix/outline.hpp"

#include <algorithm>

namespace shisen::fixing {
namespace {

using Kind = Statement::Kind;

// Finds the statements of C++ or Java.
class BraceReader {
 public:
  explicit BraceReader(Outline& outline) : outline_(outline), tokens_(outline.tokens) {}

  // Those of the file, of a namespace or of a class.
  void read_members(std::size_t first) {
    for (std::size_t at = tokens_.find(first, "; {"); tokens_[at].is("; {");
         at = tokens_.find(first, "; {")) {
      if (tokens_[at].is("{")) read_member(first, at);
      first = tokens_.after(at);
    }
  }

 private:
  void read_member(std::size_t first, std::size_t open) {
    const auto has = [&](std::string_view choices) { return tokens_.find(first, choices) < open; };
    std::size_t parameters = tokens_.find(first, "(");
    while (tokens_[parameters - 2].is("@"))
      parameters = tokens_.find(tokens_.after(parameters), "(");
    const bool is_cpp_function = outline_.is_cpp() && parameters < open;
    if (has("=") && !has("operator")) {
      read_lambdas({open, tokens_[open].partner}, nullptr);
    } else if (has("class struct union namespace enum interface record") && !is_cpp_function) {
      read_members(open + 1);
    } else if (parameters < open) {
      outline_.functions.push_back({parameters - 1, &read(open, nullptr)});
    }
  }

  // A brace that holds a semicolon of its own is the body of a lambda.
  void read_lambdas(Range range, const Statement* parent) {
    for (std::size_t at = range.first; at <= range.last; ++at) {
      const bool is_body = tokens_[at].is("{") && tokens_[tokens_.find(at + 1, ";")].is(";");
      if (is_body) at = read(at, parent).last;
    }
  }

  std::size_t after_labels(std::size_t at) const {
    while (tokens_[at].is("case default") || (tokens_[at].is_name() && tokens_[at + 1].is(":"))) {
      const std::size_t colon = tokens_.find(at, ": ->");
      if (!tokens_[colon].is(": ->")) break;
      at = colon + 1;
    }
    return at;
  }

  // Such as REP(i, n) before a statement.
  bool is_loop_macro(std::size_t at) const {
    if (!tokens_[at].is_name() || !tokens_[at + 1].is("(")) return false;
    const Token& next = tokens_[tokens_.after(at + 1)];
    return next.is_name() || next.is("{ if for");
  }

  const Statement& read(std::size_t first, const Statement* parent) {
    first = after_labels(first);
    Statement& statement =
        outline_.statements.emplace_back(Statement{{first, first}, Kind::other, parent});
    statement.last = std::clamp(read_rest(statement), first, std::max(first, tokens_.end() - 1));
    return statement;
  }

  // Returns its last token.
  std::size_t read_rest(Statement& statement) {
    const std::size_t first = statement.first;
    const Token& word = tokens_[first];
    if (word.is("{")) {
      statement.kind = Kind::block;
      for (std::size_t at = first + 1; after_labels(at) < word.partner;)
        at = read(at, &statement).last + 1;
      return word.partner;
    }
    if (word.is("for while do") || is_loop_macro(first)) statement.kind = Kind::loop;
    if (word.is("do")) return tokens_.find(read(first + 1, &statement).last + 1, ";");
    if (statement.kind == Kind::loop || word.is("if switch try")) return read_clauses(statement);

    statement.kind = Kind::simple;
    statement.declares = word.is("struct class enum using typedef");
    const std::size_t end = tokens_.find(first, ";");
    if (!statement.declares) read_lambdas({first, end - 1}, &statement);
    return tokens_[end].is(";") ? end : end - 1;
  }

  // A word, perhaps brackets, and a statement; and the same again after else or catch.
  std::size_t read_clauses(const Statement& statement) {
    const bool is_if = tokens_[statement.first].is("if");
    const bool is_try = tokens_[statement.first].is("try");
    for (std::size_t word = statement.first;;) {
      const bool has_brackets = !tokens_[word].is("else") && tokens_[word + 1].is("(");
      const std::size_t last =
          read(has_brackets ? tokens_.after(word + 1) : word + 1, &statement).last;
      const bool has_else = is_if && word == statement.first && tokens_[last + 1].is("else");
      if (!has_else && !(is_try && tokens_[last + 1].is("catch finally"))) return last;
      word = last + 1;
    }
  }

  Outline& outline_;
  const Tokens& tokens_;
};

// Finds the statements of Python. Each clause, such as an else, counts as a statement.
class IndentReader {
 public:
  explicit IndentReader(Outline& outline) : outline_(outline), tokens_(outline.tokens) {}

  // Returns the token after the last statement that is indented as far as the first, or further.
  std::size_t read_block(std::size_t at, const Statement* parent) {
    const std::size_t column = column_of(at);
    const bool is_on_one_line = !tokens_[at].starts_line;
    do {
      at = read(at, parent) + 1;
      if (tokens_[at].is(";")) ++at;
    } while (at < tokens_.end() &&
             (!tokens_[at].starts_line || (!is_on_one_line && column_of(at) >= column)));
    return at;
  }

 private:
  std::size_t column_of(std::size_t at) const {
    const std::size_t line_end = outline_.text.rfind('\n', tokens_[at].begin);
    return line_end == npos ? 0 : tokens_[at].begin - line_end - 1;
  }

  // Returns its last token.
  std::size_t read(std::size_t first, const Statement* parent) {
    Statement& statement =
        outline_.statements.emplace_back(Statement{{first, first}, Kind::simple, parent});
    const Token& word = tokens_[first];
    const bool has_block = word.is("if elif else for while try except finally with def class");
    std::size_t end = tokens_.after(first);
    while (end < tokens_.end() && !tokens_[end].starts_line &&
           !tokens_[end].is(has_block ? ":" : ";")) {
      end = tokens_.after(end);
    }
    statement.last = end - 1;
    if (!has_block || end + 1 >= tokens_.end()) return statement.last;

    statement.kind = word.is("for while") ? Kind::loop : Kind::other;
    Statement& block =
        outline_.statements.emplace_back(Statement{{end + 1, end + 1}, Kind::block, &statement});
    if (word.is("def")) outline_.functions.push_back({first + 1, &block});
    statement.last = block.last = read_block(end + 1, &block) - 1;
    return statement.last;
  }

  Outline& outline_;
  const Tokens& tokens_;
};

}  // namespace

Outline::Outline(std::string_view whole, Syntax its_syntax)
    : text(whole), syntax(its_syntax), tokens(whole, its_syntax) {
  if (tokens.end() == 1) return;
  if (is_python()) {
    IndentReader(*this).read_block(1, nullptr);
    read_assignments(*this);
  } else {
    BraceReader(*this).read_members(1);
    read_declarations(*this);
  }
}

bool Outline::has_any(Range range, std::string_view words) const {
  for (std::size_t at = range.first; at <= range.last; ++at) {
    if (tokens[at].is(words)) return true;
  }
  return false;
}

const Statement* Outline::statement_at(std::size_t at) const {
  const Statement* found = nullptr;
  for (const Statement& statement : statements) {
    if (statement.has(at)) found = &statement;
  }
  return found;
}

const Function* Outline::function_at(std::size_t at) const {
  const Function* found = nullptr;
  for (const Function& function : functions) {
    if (Range{function.name, function.body->last}.has(at)) found = &function;
  }
  return found;
}

bool Outline::is_in_function(std::size_t at, std::string_view name) const {
  const Function* function = function_at(at);
  return function != nullptr && tokens[function->name].text == name;
}

const Variable* Outline::variable_at(std::size_t at) const {
  if (!tokens[at].is_name() || tokens[at - 1].is(". ::")) return nullptr;
  return variable_named(tokens[at].text, at);
}

const Variable* Outline::variable_named(std::string_view name, std::size_t at) const {
  const Variable* found = nullptr;
  for (const Variable& variable : variables) {
    const bool fits = variable.scope.has(at) && tokens[variable.name].text == name;
    if (fits && (found == nullptr || variable.scope.size() < found->scope.size()))
      found = &variable;
  }
  return found;
}

bool Outline::is_declared_at(std::size_t at) const {
  return !is_python() && std::ranges::count(variables, at, &Variable::name) > 0;
}

std::vector<const Statement*> Outline::statements_in(const Statement& parent) const {
  std::vector<const Statement*> found;
  for (const Statement& statement : statements) {
    if (statement.parent == &parent) found.push_back(&statement);
  }
  return found;
}

std::string Outline::break_before(std::size_t at) const {
  std::size_t line_end = text.rfind('\n', tokens[at].begin);
  if (!tokens[at].starts_line || line_end == npos) return is_python() ? "; " : " ";
  const std::size_t indent_end = text.find_first_not_of(" \t", line_end + 1);
  if (line_end > 0 && text[line_end - 1] == '\r') --line_end;
  return std::string(text.substr(line_end, indent_end - line_end));
}

std::vector<Range> Outline::items_in(std::size_t open) const {
  std::vector<Range> items;
  for (std::size_t first = open + 1; first < tokens[open].partner; first = items.back().last + 2) {
    items.push_back({first, tokens.find(first, ",") - 1});
  }
  return items;
}

}  // namespace shisen::fixing
