// Edits that delete a statement, or change whether it is the `else` of the one before it.

#include <algorithm>

#include "tools/fix/edits.hpp"

namespace shisen::fixing {
namespace {

using Kind = Statement::Kind;

class StatementEdits : public Editor {
 public:
  using Editor::Editor;

  Edits all() && {
    for (const Statement& statement : outline_.statements) {
      if (statement.parent == nullptr) continue;
      if (can_go(statement) && !goes_with_its_parent(statement)) add_deletion(statement);
      if (follows_an_if(statement)) add_else(statement);
      if (const std::size_t word = else_before(statement)) remove_else(word, statement);
    }
    return std::move(edits_);
  }

 private:
  bool has_else(const Statement& statement) const {
    return outline_.statements_in(statement).size() > 1 ||
           (outline_.is_python() && tokens_[statement.last + 1].is("else elif"));
  }

  // Java would then reject a later line, and so the whole draft.
  bool gives_a_first_value(Range range) const {
    for (std::size_t at = range.first; at <= range.last && outline_.is_java(); ++at) {
      const Variable* variable = outline_.variable_at(at);
      const bool lacks_one = variable != nullptr && variable->value.is_empty() &&
                             (variable->is_local || variable->is_constant);
      if (tokens_[at + 1].is("=") && (lacks_one || tokens_[at - 2].is("this"))) return true;
    }
    return false;
  }

  // A jump alone is left to jump_edits.
  bool can_go(const Statement& statement) const {
    constexpr std::size_t max_tokens = 60;
    const Token& word = tokens_[statement.first];
    const bool is_plain = statement.kind == Kind::simple && !statement.declares &&
                          !word.is("break continue return global nonlocal pass super");
    const bool is_guarded = (statement.kind == Kind::loop || word.is("if")) && !has_else(statement);
    const bool leaves_a_block = statement.parent != nullptr &&
                                statement.parent->kind == Kind::block &&
                                statement.parent->size() > statement.size();
    return (is_plain || is_guarded) && leaves_a_block && statement.size() <= max_tokens &&
           !gives_a_first_value(statement);
  }

  // Nobody would leave an empty `if` behind.
  bool goes_with_its_parent(const Statement& statement) const {
    const Statement& block = *statement.parent;
    return outline_.statements_in(block).size() == 1 && block.parent != nullptr &&
           can_go(*block.parent);
  }

  void add_deletion(const Statement& statement) {
    const bool prints = outline_.has_any(statement, "print println printf fprintf puts cout cerr");
    replace(statement, "", prints ? penalty::common - 0.5 : penalty::unusual).kind =
        Edit::Kind::deletion;
  }

  bool follows_an_if(const Statement& statement) const {
    return std::ranges::any_of(outline_.statements, [&](const Statement& each) {
      return each.parent == statement.parent && each.last + 1 == statement.first &&
             tokens_[each.first].is("if elif");
    });
  }

  // Its tokens start in the `if`, so that a draft copies both statements together.
  void add_else(const Statement& statement) {
    const Token& word = tokens_[statement.first];
    const bool is_if = word.is("if");
    if (!is_if && (outline_.is_python() || statement.declares || word.is("return"))) return;
    const std::string text = outline_.is_python() ? "elif" : "else " + std::string(word.text);
    Edit& edit =
        replace({statement.first, statement.first}, text, is_if ? penalty::unusual : penalty::rare);
    edit.tokens.first = statement.first - 1;
  }

  // 0 if the statement is not what an `else` leads to.
  std::size_t else_before(const Statement& statement) const {
    const std::size_t at = statement.first - (outline_.is_python() ? 2 : 1);
    const bool is_its_body = !outline_.is_python() || statement.kind == Kind::block;
    return is_its_body && tokens_[at].is("else") ? at : 0;
  }

  // The statements of its block move out, and are indented like the `if`.
  void remove_else(std::size_t word, const Statement& body) {
    const std::vector<const Statement*> inside = outline_.statements_in(body);
    const bool is_block = body.kind == Kind::block && !inside.empty();
    if (!outline_.is_python()) replace({word, word}, "", penalty::unusual + (is_block ? 0.25 : 0));
    if (!is_block) return;
    const Range moved{inside.front()->first, inside.back()->last};
    const std::string outer = outline_.break_before(body.parent->first);
    const std::string inner =
        tokens_[moved.first].starts_line ? outline_.break_before(moved.first) : outer;
    const std::string text = replace_all(outline_.text_of(moved), inner, outer);
    Edit& edit = replace({word, body.last}, text, penalty::unusual);
    if (tokens_[word].starts_line) return;
    edit.change.begin = tokens_[word - 1].end();
    edit.change.text.insert(0, outer);
  }
};

}  // namespace

Edits statement_edits(const Outline& outline) { return StatementEdits(outline).all(); }

}  // namespace shisen::fixing
