// Edits that add, remove or change a jump.

#include <fmt/format.h>

#include <set>

#include "tools/fix/edits.hpp"

namespace shisen::fixing {
namespace {

constexpr std::string_view jump_words = "break continue return";

class JumpEdits : public Editor {
 public:
  using Editor::Editor;

  Edits all() && {
    for (const Statement& statement : outline_.statements) {
      if (statement.parent == nullptr || statement.kind == Statement::Kind::block) continue;
      if (tokens_[statement.first].is(jump_words)) {
        change(statement);
      } else {
        add_after(statement);
        change_keyword(statement);
      }
    }
    for (Edit& edit : edits_) edit.kind = Edit::Kind::jump;
    return std::move(edits_);
  }

 private:
  std::string as_statement(std::string_view words) const {
    return std::string(words) + (outline_.is_python() ? "" : ";");
  }

  static bool is_in_loop(const Statement& statement) {
    for (const Statement* outer = statement.parent; outer != nullptr; outer = outer->parent) {
      if (outer->kind == Statement::Kind::loop) return true;
    }
    return false;
  }

  // The jumps that could stand there: the plain ones, and each short one that its function has.
  std::set<std::string> jumps_from(const Statement& statement) const {
    constexpr std::size_t max_tokens = 4;
    std::set<std::string> jumps;
    if (is_in_loop(statement)) jumps = {as_statement("break"), as_statement("continue")};
    const Function* function = outline_.function_at(statement.first);
    if (function == nullptr) return jumps;
    const Token& type = tokens_[function->name - 1];
    if (type.is("void def")) jumps.insert(as_statement("return"));
    if (type.is("bool boolean")) jumps.insert({"return true;", "return false;"});
    for (const Statement& other : outline_.statements) {
      const bool is_own = function->body->has(other.first) && other.kind == Statement::Kind::simple;
      const bool fits = tokens_[other.first].is(is_in_loop(statement) ? jump_words : "return");
      if (is_own && fits && other.size() <= max_tokens) jumps.emplace(outline_.text_of(other));
    }
    if (jumps.contains("return True") || jumps.contains("return False"))
      jumps.insert({"return True", "return False"});
    return jumps;
  }

  // For each `for` loop round it, the assignment that makes that start over, such as `k = -1;`.
  std::set<std::string> restarts_from(const Statement& statement) const {
    std::set<std::string> restarts;
    for (const Variable& counter : outline_.variables) {
      const std::size_t open = tokens_[counter.name].enclosing;
      const bool is_a_counter = tokens_[open - 1].is("for") && !counter.value.is_empty();
      if (!is_a_counter || !counter.scope.has(statement.first)) continue;
      const bool has_step = !tokens_[tokens_[open].partner - 1].is(";");
      std::string start(outline_.text_of(counter.value));
      if (has_step) start = start == "0" ? "-1" : fmt::format("{} - 1", start);
      restarts.insert(fmt::format("{} = {};", tokens_[counter.name].text, start));
    }
    return restarts;
  }

  void change(const Statement& jump) {
    const bool returns = tokens_[jump.first].is("return");
    for (const std::string& other : jumps_from(jump)) {
      const bool stays_in_function = !returns && !other.starts_with("return");
      replace(jump, other, stays_in_function ? penalty::common + 0.5 : penalty::unusual);
    }
    // One that is all of an `if` is usually deleted with that. Python has no empty block.
    const Statement& parent = *jump.parent;
    const bool is_alone = outline_.statements_in(parent).size() == 1;
    if (parent.kind != Statement::Kind::block || parent.parent == nullptr) return;
    if (!is_alone || !outline_.is_python())
      remove(jump, is_alone ? penalty::rare : penalty::usual + 0.5);
  }

  // Only at the end of a block, since what follows a jump would never run.
  void add_after(const Statement& statement) {
    const Statement& parent = *statement.parent;
    const bool needs_braces = parent.kind != Statement::Kind::block;
    if (!needs_braces && outline_.statements_in(parent).back() != &statement) return;
    if (needs_braces && statement.kind != Statement::Kind::simple) return;
    std::set<std::string> jumps = jumps_from(statement);
    jumps.merge(restarts_from(statement));
    for (const std::string& jump : jumps) {
      const double penalty = jump.starts_with("break") ? penalty::usual : penalty::unusual - 0.25;
      if (needs_braces) {
        replace(statement, fmt::format("{{ {} {} }}", outline_.text_of(statement), jump), penalty);
      } else {
        add_line(statement, outline_.break_before(statement.first) + jump, penalty);
      }
    }
  }

  // A comment at the end of the statement's line stays with it.
  void add_line(const Statement& statement, const std::string& line, double penalty) {
    Edit& edit = insert_after(statement.last, line, penalty);
    edit.tokens = statement;
    const std::string_view rest = outline_.text.substr(edit.change.end);
    const std::string_view on_its_line = rest.substr(0, rest.find_first_of("\r\n"));
    const bool has_comment = trimmed(on_its_line).starts_with(outline_.comment_mark());
    if (has_comment && contains(line, "\n"))
      edit.change.begin = edit.change.end += on_its_line.size();
  }

  void change_keyword(const Statement& statement) {
    const std::size_t at = statement.first;
    if (outline_.statements_in(statement).size() != 1) return;
    if (tokens_[at].is("if")) replace({at, at}, "while", penalty::rare);
    if (tokens_[at].is("elif")) replace({at, at}, "if", penalty::rare);
  }
};

}  // namespace

Edits jump_edits(const Outline& outline) { return JumpEdits(outline).all(); }

}  // namespace shisen::fixing
