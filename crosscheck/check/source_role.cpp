#include "crosscheck/check/source_role.hpp"

#include <algorithm>
#include <system_error>

#include "crosscheck/repair/outline.hpp"
#include "harness/language.hpp"

namespace shisen {
namespace {

bool defines_solution(const repair::Outline& outline, std::size_t at) {
  const repair::Tokens& tokens = outline.tokens;
  if (!tokens[at].is("solution")) return false;
  if (outline.is_python()) {
    const bool is_assigned = tokens[at + 1].is("=") && outline.function_at(at) == nullptr;
    return tokens[at - 1].is("def as") || is_assigned;
  }
  const repair::Token& next = tokens[tokens.after(at + 1)];
  return tokens[at + 1].is("(") && (next.is("{") || (tokens[at - 1].is_name() && !next.is(";")));
}

bool defines_unnamed_solution(const repair::Outline& outline, std::size_t at) {
  const repair::Tokens& tokens = outline.tokens;
  if (outline.syntax != repair::Syntax::java || !tokens[at - 1].is("String") ||
      !tokens[at + 1].is("("))
    return false;
  const std::vector<repair::Range> parameters = outline.items_in(at + 1);
  return parameters.size() == 3 && contains(outline.text_of(parameters[2]), "String") &&
         contains(outline.text_of(parameters[2]), "[");
}

// In C++, `vector<int> solution(1)` is no call.
bool calls_solution(const repair::Outline& outline, std::size_t at) {
  const repair::Tokens& tokens = outline.tokens;
  if (!tokens[at].is("solution")) return false;
  if (outline.is_python()) return tokens[at + 1].is("(") || tokens[at - 1].is("import");
  return tokens[at + 1].is("(") && outline.items_in(at + 1).size() == 3;
}

bool reads_input(const repair::Outline& outline, std::size_t at) {
  return outline.is_python() && outline.tokens[at].is("input stdin open");
}

// A solution under another name, or with other parameters, still has one of these marks.
bool could_be_an_answer(const repair::Outline& outline) {
  const auto could_answer = [&](const repair::Function& function) {
    const std::string name = upper_cased(outline.tokens[function.name].text);
    return name == "MAIN" || name.starts_with("SOL") ||
           outline.items_in(function.name + 1).size() >= 3;
  };
  return std::ranges::any_of(outline.functions, could_answer) ||
         contains(upper_cased(outline.text), "IMPOSSIBLE");
}

Role role_of(const repair::Outline& outline) {
  const auto anywhere = [&](bool (*holds)(const repair::Outline&, std::size_t)) {
    for (std::size_t at = 1; at < outline.tokens.end(); ++at) {
      if (holds(outline, at)) return true;
    }
    return false;
  };
  if (anywhere(defines_solution)) return Role::solution;
  if (contains(split(outline.text, '\n')[0], "Written by `shisen export`")) return Role::exported;
  if (anywhere(defines_unnamed_solution)) return Role::unnamed;
  if (anywhere(calls_solution)) return Role::caller;
  const bool is_empty = outline.tokens.end() == 1;
  const bool is_an_attempt = is_empty || anywhere(reads_input) || could_be_an_answer(outline);
  return is_an_attempt ? Role::attempt : Role::helper;
}

std::set<std::string> included_in(std::string_view text) {
  std::set<std::string> stems;
  for (const std::string_view line : split(text, '\n')) {
    const std::vector<std::string_view> parts = split(line, '"');
    if (parts.size() > 2 && trimmed(line).starts_with('#') && contains(parts[0], "include"))
      stems.insert(fs::path(parts[1]).stem());
  }
  return stems;
}

std::set<std::string> imported_in(const repair::Tokens& tokens) {
  std::set<std::string> modules;
  for (std::size_t at = 1; at < tokens.end(); ++at) {
    if (tokens[at].is("import"))
      modules.emplace(tokens[tokens[at].starts_line ? at + 1 : at - 1].text);
  }
  return modules;
}

std::set<std::string> used_in(const repair::Tokens& tokens) {
  std::set<std::string> names;
  for (std::size_t at = 1; at < tokens.end(); ++at) names.emplace(tokens[at].text);
  for (std::size_t at = 1; at < tokens.end(); ++at) {
    if (tokens[at - 1].is("class")) names.erase(std::string(tokens[at].text));
  }
  return names;
}

std::set<std::string> references_in(const repair::Outline& outline) {
  if (outline.syntax == repair::Syntax::cpp) return included_in(outline.text);
  return outline.is_python() ? imported_in(outline.tokens) : used_in(outline.tokens);
}

}  // namespace

SourceRole read_role(const fs::path& file) {
  constexpr std::size_t max_bytes = 200'000;
  const std::optional<repair::Syntax> syntax = repair::syntax_of(language_of(file)->name);
  try {
    if (!syntax || !fs::is_regular_file(file)) return {};
    const std::string text = read_file(file, max_bytes);
    const repair::Outline outline(text, *syntax);
    return {role_of(outline), references_in(outline)};
  } catch (const std::system_error&) {
    return {};
  }
}

}  // namespace shisen
