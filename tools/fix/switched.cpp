// In C++ and Java, a statement S with the edits 7 and 8 becomes
//
//     { if (EDIT == 7 || EDIT == 8) { if (EDIT < 8) { S7 } else { S8 } } else { S } }
//
// and a value outside functions gets the same with ? and :. Python needs no build, and so its text
// is every edited file in full, with a zero byte before each.

#include "tools/fix/switched.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace shisen::fixing {
namespace {

// A comment with this and a number comes before each copy, and one with 0 after it.
constexpr std::string_view mark = "// shisen edit ";

// The statement or the value that is copied for an edit.
struct Part {
  std::size_t begin = 0;  ///< In bytes.
  std::size_t end = 0;
  std::size_t tokens = 0;
  bool is_value = false;

  bool holds(const Replacement& change) const { return begin <= change.begin && change.end <= end; }
  /// Those that start earlier come first, and then the longer.
  bool operator<(const Part& other) const {
    return std::pair(begin, other.end) < std::pair(other.begin, end);
  }
};

Part part_of(const Tokens& tokens, Range range, bool is_value) {
  return {tokens[range.first].begin, tokens[range.last].end(), range.size(), is_value};
}

// In braces, a declaration would lose its scope, and a label its statement.
bool can_be_wrapped(const Tokens& tokens, const Statement& statement) {
  const bool has_cases =
      statement.parent != nullptr && tokens[statement.parent->first].is("switch");
  return !statement.declares && !has_cases && !tokens[statement.first - 1].is(":") &&
         tokens[statement.last].is("; }");
}

std::optional<Part> value_round(const Outline& outline, const Edit& edit) {
  const Tokens& tokens = outline.tokens;
  const auto variable = std::ranges::find_if(
      outline.variables, [&](const Variable& each) { return each.value.has(edit.tokens.first); });
  if (variable == outline.variables.end()) return std::nullopt;
  Range value = variable->value;
  const bool may_be_a_length = !tokens[value.first].is("{") || contains(outline.text, "constexpr");
  if (outline.is_cpp() && variable->is_constant && may_be_a_length) return std::nullopt;
  while (tokens[value.first].is("{")) {
    const std::vector<Range> items = outline.items_in(value.first);
    const auto item =
        std::ranges::find_if(items, [&](Range each) { return each.has(edit.tokens.first); });
    if (item == items.end()) return std::nullopt;
    value = *item;
  }
  const Part part = part_of(tokens, value, true);
  return part.holds(edit.change) ? std::optional(part) : std::nullopt;
}

std::optional<Part> part_round(const Outline& outline, const Edit& edit) {
  const Statement* statement = outline.statement_at(edit.tokens.first);
  if (statement == nullptr) return value_round(outline, edit);
  for (; statement != nullptr; statement = statement->parent) {
    const Part part = part_of(outline.tokens, *statement, false);
    if (part.holds(edit.change) && can_be_wrapped(outline.tokens, *statement)) return part;
  }
  return std::nullopt;
}

class Switcher {
 public:
  Switcher(const Outline& outline, std::span<const Edit* const> edits)
      : outline_(outline),
        edits_(edits),
        chosen_(outline.is_java() ? "shisen.ShisenDebug.EDIT" : "shisen_edit") {}

  std::string text() {
    std::map<Part, std::vector<std::size_t>> numbers_by_part;
    for (std::size_t i = 0; i < edits_.size(); ++i) {
      if (const auto part = part_round(outline_, *edits_[i]))
        numbers_by_part[*part].push_back(i + 1);
    }
    if (outline_.is_java()) end_methods_with_a_throw();
    for (const auto& [part, numbers] : numbers_by_part) wrap(part, numbers);

    std::vector<Replacement> changes;
    changes.reserve(insertions_.size());
    for (const auto& [at, inserted] : insertions_)
      changes.push_back({at, at, inserted.closings + inserted.openings});
    std::string text = with_changes(outline_.text, changes);
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    if (outline_.is_java()) return text;
    return "extern \"C\" int shisen_chosen_edit();\nstatic const int shisen_edit = "
           "shisen_chosen_edit();\n" +
           text;
  }

 private:
  // What goes in at one byte. Where one part ends and another begins, the end comes first.
  struct Insertion {
    std::string closings;
    std::string openings;
  };

  // A part must be surrounded before those inside it.
  void surround(const Part& part, std::string_view opening, std::string_view closing) {
    insertions_[part.begin].openings += opening;
    insertions_[part.end].closings.insert(0, closing);
  }

  // Otherwise one edit that lets a method reach its end would keep the whole text from compiling.
  void end_methods_with_a_throw() {
    for (const Function& function : outline_.functions) {
      const Token& type = outline_.tokens[function.name - 1];
      if ((!type.is_name() && !type.is("> >> ]")) || type.is("void")) continue;
      surround(part_of(outline_.tokens, *function.body, false), "{ if (true) ",
               " throw new Error(); }");
    }
  }

  void wrap(const Part& part, std::span<const std::size_t> numbers) {
    const std::string is_one_of_them = join(numbers, " || ", [&](std::size_t number) {
      return fmt::format("{} == {}", chosen_, number);
    });
    const std::string copies = choice(part, numbers);
    if (part.is_value)
      return surround(part, fmt::format("({} ? {} : (", is_one_of_them, copies), "))");
    surround(part, fmt::format("{{ if ({}) {} else {{ ", is_one_of_them, copies), " } }");
  }

  // Declares the labels of C++ in the part as local, so that each copy can have them.
  std::string own_labels(const Part& part) const {
    std::string declarations;
    for (const Statement& statement : outline_.statements) {
      const Token& label = outline_.tokens[statement.first - 2];
      const bool is_label = outline_.tokens[statement.first - 1].is(":") && label.is_name() &&
                            outline_.tokens[statement.first - 3].is("; { } )");
      if (is_label && outline_.is_cpp() && part.holds({label.begin, label.end()})) {
        declarations += fmt::format(" __label__ {};", label.text);
      }
    }
    return declarations;
  }

  // By halves, since a compiler may not take a long chain of else.
  std::string choice(const Part& part, std::span<const std::size_t> numbers) const {
    if (numbers.size() == 1) {
      Replacement change = edits_[numbers[0] - 1]->change;
      change.begin -= part.begin;
      change.end -= part.begin;
      const std::string copy =
          with_changes(outline_.text.substr(part.begin, part.end - part.begin), {&change, 1});
      const std::string marked = fmt::format("\n{0}{1}\n{2}\n{0}0\n", mark, numbers[0], copy);
      return part.is_value ? "(" + marked + ")" : "{" + own_labels(part) + marked + "}";
    }
    const std::size_t half = numbers.size() / 2;
    const std::string is_early = fmt::format("{} < {}", chosen_, numbers[half]);
    const std::string early = choice(part, numbers.first(half));
    const std::string late = choice(part, numbers.subspan(half));
    return part.is_value ? fmt::format("({} ? {} : {})", is_early, early, late)
                         : fmt::format("{{ if ({}) {} else {} }}", is_early, early, late);
  }

  const Outline& outline_;
  std::span<const Edit* const> edits_;
  std::string_view chosen_;
  std::map<std::size_t, Insertion> insertions_;
};

}  // namespace

std::optional<std::size_t> tokens_to_copy(const Outline& outline, const Edit& edit) {
  if (outline.is_python()) return outline.tokens.end();
  const std::optional<Part> part = part_round(outline, edit);
  return part ? std::optional(part->tokens) : std::nullopt;
}

SwitchedText switch_between(const Outline& outline, std::span<const Edit* const> edits) {
  const auto edited = [&](const Edit* edit) { return edited_text(outline, *edit); };
  if (outline.is_python()) {
    const std::string zero{'\0'};
    return {fmt::format("{}{}{}", outline.text, zero, join(edits, zero, edited))};
  }
  if (edits.size() == 1) return {edited(edits[0])};

  SwitchedText switched{Switcher(outline, edits).text(), {0}};
  for (const std::string_view line : split(switched.text, '\n')) {
    switched.edit_on_line.push_back(line.starts_with(mark)
                                        ? leading_number(line.substr(mark.size()))
                                        : switched.edit_on_line.back());
  }
  return switched;
}

}  // namespace shisen::fixing
