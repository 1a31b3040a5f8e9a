// Edits that give a variable its first value, or give it that again.

#include <fmt/format.h>

#include <utility>

#include "tools/fix/edits.hpp"

namespace shisen::fixing {
namespace {

constexpr std::string_view container_types =
    "string vector deque list map set multimap multiset unordered_map unordered_set";

class ValueEdits : public Editor {
 public:
  using Editor::Editor;

  Edits all() && {
    for (const Statement& statement : outline_.statements) {
      if (statement.kind == Statement::Kind::block) add_resets(statement);
    }
    for (const Variable& variable : outline_.variables) {
      if (outline_.is_cpp()) add_first_values(variable);
    }
    return std::move(edits_);
  }

 private:
  void add_first_values(const Variable& variable) {
    std::size_t last = variable.name;
    while (tokens_[last + 1].is("[")) last = tokens_[last + 1].partner;
    const bool is_parameter =
        tokens_[tokens_[variable.name].enclosing].is("(") && !tokens_[last + 1].is(";");
    if (is_parameter || !tokens_[last + 1].is(", ;")) return;
    if (tokens_[variable.name].enclosing == 0 || !is_scalar(variable)) return;
    std::string_view values = is_number(variable) ? "0 -1 1" : "false true";
    if (variable.dimensions > 0) values = "{}";
    double penalty = penalty::usual;
    for (const std::string_view value : split(values, ' ')) {
      insert_after(last, fmt::format(" = {}", value), penalty).kind = Edit::Kind::first_value;
      penalty += 0.25;
    }
  }

  // At the start of a function or of a loop's body.
  void add_resets(const Statement& block) {
    const Function* function = outline_.function_at(block.first);
    const bool is_body = function != nullptr && function->body == &block;
    const bool is_loop = block.parent != nullptr && block.parent->kind == Statement::Kind::loop;
    const std::size_t first = first_to_run(block);
    if ((!is_body && !is_loop) || first == 0) return;
    const bool is_entry = is_body && tokens_[function->name].is("solution");
    for (const Variable& variable : outline_.variables) {
      const bool is_outer =
          variable.scope.has(first) && !block.has(variable.name) &&
          (!variable.is_local || variable.name < (is_loop ? block.parent->first : 0));
      if (!is_outer || (!is_entry && !outline_.has_any(block, name_of(variable)))) continue;
      add_before(first, reset_of(variable, block),
                 is_entry ? penalty::usual : penalty::unusual + 0.5, &variable);
    }
    if (is_entry) add_copies_of_sides(*function, first);
  }

  std::string_view name_of(const Variable& variable) const { return tokens_[variable.name].text; }

  // The token before which a new first statement goes; in Python, after the docstring and `global`.
  // 0 if the block has no statement.
  std::size_t first_to_run(const Statement& block) const {
    for (const Statement* statement : outline_.statements_in(block)) {
      const Token& word = tokens_[statement->first];
      if (word.is("global nonlocal") || word.kind == Token::Kind::quoted) continue;
      // A label stays with its statement.
      return outline_.is_python() ? statement->first : block.first + 1;
    }
    return 0;
  }

  void add_before(std::size_t first, const Strings& statements, double penalty,
                  const Variable* variable) {
    if (statements.empty()) return;
    const std::string gap = outline_.break_before(first);
    Edit& edit = replace({first, first}, join(statements, gap) + gap, penalty);
    edit.change.end = edit.change.begin;
    edit.kind = Edit::Kind::reset;
    edit.variable = variable;
  }

  // For sizes that only `main` sets, in two globals that are declared together: R = m and C = n.
  void add_copies_of_sides(const Function& function, std::size_t first) {
    const std::vector<Range> parameters = outline_.items_in(function.name + 1);
    const auto is_unset = [](const Variable& each) {
      return !each.is_local && each.type == "int" && each.dimensions == 0 &&
             (each.value.is_empty() || each.value.size() == 1) && !each.is_constant;
    };
    const auto copy = [&](const Variable& global, std::size_t side) {
      const Variable* meant = outline_.variable_named(name_of(global), first);
      const std::string_view owner = outline_.is_cpp() ? "::" : "this.";
      return fmt::format("{}{} = {};", meant == &global ? "" : owner, name_of(global),
                         tokens_[parameters[side].last].text);
    };
    for (std::size_t i = 1; i < outline_.variables.size() && parameters.size() == 3; ++i) {
      const Variable& one = outline_.variables[i - 1];
      const Variable& other = outline_.variables[i];
      if (!is_unset(one) || !is_unset(other)) continue;
      add_before(first, {copy(one, 0), copy(other, 1)}, penalty::unusual, nullptr);
      add_before(first, {copy(one, 1), copy(other, 0)}, penalty::unusual, nullptr);
    }
  }

  // The statements that give it its first value again. None if that is not known.
  Strings reset_of(const Variable& variable, const Statement& block) const {
    const std::string name(name_of(variable));
    const std::string_view value = outline_.text_of(variable.value);
    if (outline_.is_python()) return python_reset(variable, block);
    if (is_table(variable.value)) return {};
    if (variable.is_constant) return outline_.is_java() ? final_reset(variable) : Strings{};
    if (outline_.is_cpp() && variable.dimensions > 0) return {array_reset(variable)};
    if (!value.empty()) return {fmt::format("{} = {};", name, value)};
    if (variable.dimensions > 0) return {};
    if (is_number(variable)) return {name + " = 0;"};
    if (is_among(variable.type, "bool boolean")) return {name + " = false;"};
    if (outline_.is_java()) return {};
    if (tokens_[variable.name + 1].is("(")) {
      const Range arguments{variable.name + 1, tokens_[variable.name + 1].partner};
      return {fmt::format("{0} = decltype({0}){1};", name, outline_.text_of(arguments))};
    }
    const bool is_container = is_among(split(variable.type, '<')[0], container_types);
    return {name + (is_container ? ".clear();" : " = {};")};
  }

  // Values in braces, of which some are not zero.
  bool is_table(Range value) const {
    const std::string_view text = outline_.text_of(value);
    return text.ends_with('}') &&
           replace_all(std::string(text), "false", "").find_first_not_of("{}0, ") != npos;
  }

  // A final variable of Java can only be emptied.
  Strings final_reset(const Variable& variable) const {
    const std::string_view name = name_of(variable);
    std::string_view zero = is_number(variable) ? "0" : "null";
    if (variable.type == "boolean") zero = "false";
    if (variable.dimensions == 1)
      return {fmt::format("java.util.Arrays.fill({}, {});", name, zero)};
    if (variable.dimensions == 2)
      return {fmt::format("for ({}[] line : {}) java.util.Arrays.fill(line, {});", variable.type,
                          name, zero)};
    if (is_among(variable.type, "StringBuilder StringBuffer"))
      return {fmt::format("{}.setLength(0);", name)};
    return contains(variable.type, "<") ? Strings{fmt::format("{}.clear();", name)} : Strings{};
  }

  std::string array_reset(const Variable& variable) const {
    std::string array(name_of(variable));
    std::string loops;
    for (int left = variable.dimensions; left > 0; --left) {
      std::string part = left == 1 ? "each" : "line";
      if (left > 2) part = fmt::format("layer{}", left);
      loops += fmt::format("for (auto& {} : {}) ", part, std::exchange(array, part));
    }
    return loops + "each = {};";
  }

  Strings python_reset(const Variable& variable, const Statement& block) const {
    if (variable.value.is_empty()) return {};
    const std::string name(name_of(variable));
    const std::string_view value = outline_.text_of(variable.value);
    const bool is_empty =
        is_among(value, "[] {} set() dict() list() deque()") || value.starts_with("defaultdict(");
    if (is_empty) return {name + ".clear()"};
    const std::string assignment = fmt::format("{} = {}", name, value);
    const Function* function = outline_.function_at(block.first);
    const bool may_assign =
        variable.is_local || function == nullptr ||
        outline_.has_any({function->body->first, first_to_run(*function->body) - 1}, name);
    return may_assign ? Strings{assignment} : Strings{"global " + name, assignment};
  }
};

}  // namespace

Edits value_edits(const Outline& outline) { return ValueEdits(outline).all(); }

}  // namespace shisen::fixing
