#include "crosscheck/check/solution_files.hpp"

#include "crosscheck/repair/outline.hpp"
#include "harness/built_in.hpp"
#include "harness/language.hpp"

namespace shisen {
namespace {

// In Java, the method may have another name.
bool defines_solution(const repair::Outline& outline, std::size_t at) {
  const repair::Tokens& tokens = outline.tokens;
  if (outline.is_python())
    return tokens[at].is("solution") && (tokens[at - 1].is("def as") || tokens[at + 1].is("="));
  if (!tokens[at].is_name() || !tokens[at + 1].is("(")) return false;
  const repair::Token& next = tokens[tokens.after(at + 1)];
  if (tokens[at].is("solution")) return next.is("{") || (tokens[at - 1].is_name() && !next.is(";"));
  const std::vector<repair::Range> parameters = outline.items_in(at + 1);
  return outline.syntax == repair::Syntax::java && tokens[at - 1].is("String") &&
         parameters.size() == 3 && contains(outline.text_of(parameters[2]), "[");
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
  const repair::Tokens& tokens = outline.tokens;
  bool names_solution = false;
  bool reads_input = false;
  for (std::size_t at = 1; at < tokens.end(); ++at) {
    if (defines_solution(outline, at)) return Role::solution;
    names_solution |=
        tokens[at].is("solution") && (tokens[at + 1].is("(") || tokens[at - 1].is("import"));
    reads_input |= outline.is_python() && tokens[at].is("input stdin open");
  }
  if (names_solution) return Role::caller;
  const bool is_empty = tokens.end() == 1;
  return is_empty || reads_input || could_be_an_answer(outline) ? Role::attempt : Role::helper;
}

// If that cannot be told, its build will say what is wrong.
Role role_of(const fs::path& file, std::optional<repair::Syntax> syntax) {
  constexpr std::size_t max_bytes = 200'000;
  try {
    if (!syntax || !fs::is_regular_file(file)) return Role::solution;
    const std::string text = read_file(file, max_bytes);
    return role_of(repair::Outline(text, *syntax));
  } catch (const std::system_error&) {
    return Role::solution;
  }
}

bool is_header_with_solution(const fs::path& file) {
  return is_among(upper_cased(file.extension().string()), ".H .HH .HPP .HXX .INC .INL .IPP .TPP") &&
         role_of(file, repair::Syntax::cpp) == Role::solution;
}

void add_entries(const fs::path& folder, const std::string& student, SolutionFiles& files) {
  for (const fs::path& path : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    const auto skip = [&](const std::string& why) { files.skipped.push_back({path, why}); };
    const std::string_view unsupported = unsupported_language_of(path);
    std::error_code broken_link;
    const bool is_folder = fs::is_directory(path, broken_link);
    if (path.filename().string().starts_with('.')) {
      skip(tr("it is hidden"));
    } else if (is_folder && fs::is_symlink(path)) {
      skip(tr("it is a link to a folder"));
    } else if (is_folder && fs::is_empty(path)) {
      skip(tr("it is an empty folder"));
    } else if (is_folder) {
      add_entries(path, student.empty() ? path.string() : student, files);
    } else if (path.filename() == "__init__.py") {
      skip(tr("it only marks a Python package"));
    } else if (!unsupported.empty()) {
      files.skipped.push_back(
          {path, tr("{} is not supported", unsupported), /*is_in_another_language=*/true});
    } else if (const Language* language = language_of(path)) {
      files.sources.push_back({path, role_of(path, repair::syntax_of(language->name)), student});
    } else if (is_header_with_solution(path)) {
      files.sources.push_back({path, Role::header, student});
    } else {
      skip(tr("its name is not that of a C++, Java or Python solution"));
    }
  }
}

[[noreturn]] void refuse_folder(const std::string& name, const SolutionFiles& files) {
  const std::string message =
      fmt::format("the folder {} does not hold {}", name, known_source_files());
  for (const SkippedFile& skipped : files.skipped) {
    const std::string_view language = unsupported_language_of(skipped.file);
    if (!language.empty())
      throw Error(fmt::format("{}, and {} is not supported", message, language), Topic::language);
  }
  throw Error(message);
}

}  // namespace

Strings SolutionFiles::names() const {
  Strings all;
  std::ranges::transform(sources, std::back_inserter(all), &SolutionFile::name);
  return all;
}

SolutionFiles find_solutions(const Strings& names) {
  SolutionFiles files;
  for (const std::string& name : names) {
    std::error_code absent;
    if (!fs::is_directory(name, absent) || find_built_in(name)) {
      files.sources.push_back({name});
      continue;
    }
    const std::size_t before = files.sources.size();
    add_entries(name, "", files);
    if (files.sources.size() == before) refuse_folder(name, files);
  }
  return files;
}

}  // namespace shisen
