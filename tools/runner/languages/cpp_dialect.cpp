// Compiles the user's C++ file: as it is if that works, or else with the headers that it forgot,
// or by another standard. The warnings say which.

#include <algorithm>

#include "tools/runner/languages/cpp.hpp"

namespace shisen::cpp {
namespace {

struct Header {
  std::string_view name;
  std::string_view declares;
};

constexpr std::array standard_headers{
    Header{"algorithm",
           "all_of any_of binary_search clamp copy copy_if count count_if equal equal_range fill "
           "fill_n find find_if for_each is_sorted lower_bound make_heap max max_element merge min "
           "min_element minmax minmax_element next_permutation none_of nth_element partial_sort "
           "partition pop_heap prev_permutation push_heap remove remove_if replace reverse rotate "
           "shuffle sort stable_sort transform unique upper_bound"},
    Header{"array", "array"},
    Header{"bitset", "bitset"},
    Header{"cassert", "assert"},
    Header{"cctype", "isalnum isalpha isdigit islower isupper tolower toupper"},
    Header{"climits", "CHAR_MAX INT_MAX INT_MIN LLONG_MAX LONG_MAX UINT_MAX"},
    Header{"cmath", "ceil fabs floor hypot pow round sqrt"},
    Header{"cstdint", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"},
    Header{"cstdio", "fprintf printf putchar puts scanf sprintf"},
    Header{"cstdlib", "abs atoi exit free malloc rand"},
    Header{"cstring", "memcmp memcpy memset strcmp strcpy strlen"},
    Header{"deque", "deque"},
    Header{"functional", "function greater"},
    Header{"iomanip", "setfill setprecision setw"},
    Header{"iostream", "cerr cin cout endl"},
    Header{"limits", "numeric_limits"},
    Header{"list", "list"},
    Header{"map", "map multimap"},
    Header{"memory", "make_shared make_unique shared_ptr unique_ptr"},
    Header{"numeric", "accumulate gcd iota lcm partial_sum"},
    Header{"optional", "nullopt optional"},
    Header{"queue", "priority_queue queue"},
    Header{"set", "multiset set"},
    Header{"sstream", "basic_stringstream istringstream ostringstream stringstream"},
    Header{"stack", "stack"},
    Header{"string", "std stoi string to_string"},
    Header{"string_view", "string_view"},
    Header{"tuple", "make_tuple tie tuple"},
    Header{"unordered_map", "unordered_map"},
    Header{"unordered_set", "unordered_set"},
    Header{"utility", "make_pair move pair swap"},
    Header{"vector", "vector"}};

using Headers = std::set<std::string_view>;

// The headers of the names that the errors quote. Any other could clash with the file's own names.
Headers headers_named_in(std::string_view messages) {
  Headers headers;
  for (const std::string_view line : split(messages, '\n')) {
    const std::size_t error = line.find("error: ");
    if (error == npos) continue;
    const std::string name = first_quoted_name(line.substr(error));
    for (const Header& header : standard_headers) {
      if (is_among(name, header.declares)) headers.insert(header.name);
    }
  }
  return headers;
}

// The standards to try, in order. A global named `size` or `data` may need C++14. Outside `check`,
// C++17 comes first, since stored times were taken under it.
Strings standards_for(const BuildOptions& options, const Strings& compiler) {
  const std::string judges(judges_standard);
  if (!options.follows_the_judge) return {"-std=gnu++17", judges, "-std=gnu++14"};
  // Of two compilers, only the one that is nearer to the judge's tries the older standards.
  const std::vector<Strings> compilers = compilers_for(options);
  const bool is_clang_too_old =
      compilers.size() == 2 && !find_clang(compilers[0])->is_as_new_as_the_judges();
  if (compiler != compilers[is_clang_too_old ? 1 : 0]) return {judges};
  return {judges, "-std=gnu++17", "-std=gnu++14"};
}

// If all the errors are in the adapter, the file compiles, but lacks the function.
void require_a_solution(const BuildJob& job, std::string_view messages) {
  const std::string adapter = job.folder() / "adapter.cpp";
  auto errors = split(messages, '\n');
  std::erase_if(errors, [](auto line) { return !contains(line, "error: "); });
  const auto is_in_adapter = [&](auto line) { return line.starts_with(adapter); };
  if (errors.empty() || !std::ranges::all_of(errors, is_in_adapter)) return;
  if (job.options.is_strategy) {
    throw SetupError(
        "there is no function int choose(vector<string> board, vector<array<int, 4>> moves)");
  }
  throw NoSolution(
      tr("there is no function {}", "string solution(int m, int n, vector<string> board)"));
}

// What is put before the file.
struct Prelude {
  Headers headers;
  bool uses_std = false;

  std::string text() const {
    return join(headers, "", [](auto name) { return fmt::format("#include <{}>\n", name); }) +
           (uses_std ? "using namespace std;\n" : "");
  }

  // Adds what the errors show to be missing. False if they show nothing new.
  bool extend(std::string_view errors, std::string_view source) {
    const Headers named = headers_named_in(errors);
    if (named.empty()) return false;
    const std::string before = text();
    // Without these two, most declarations fail, and later errors are about the file's own names.
    const Headers basics{"string", "vector"};
    const bool lacks_basics = std::ranges::any_of(
        basics, [&](auto name) { return named.contains(name) && !headers.contains(name); });
    // A file that writes std::string may have names of its own that the library has too.
    uses_std =
        !contains(source, "std::string") || std::ranges::includes(headers, named) || uses_std;
    headers.merge(Headers(lacks_basics ? basics : named));
    return text() != before;
  }

  Warning warning(const std::string& source) const {
    const std::string packed = replace_all(source, " ", "");
    Headers added = headers;
    std::erase_if(added,
                  [&](auto name) { return contains(packed, fmt::format("#include<{}>", name)); });
    const std::string what =
        added.empty() ? "using namespace std" : "<" + join(added, ">, <") + ">";
    return {"added-headers",
            tr("it compiles only with {} added, which the judge will not do", what)};
  }
};

ProgramOutput compile_listing_headers(const BuildJob& job, const Dialect& dialect,
                                      const Strings& flags) {
  return compile_with_adapter(job, dialect, flags, {"-MD", "-MF", job.folder() / "headers"},
                              job.folder());
}

// Under one standard, with the headers that the file forgot. Throws CompileError.
Compiled compile_as(const BuildJob& job, Dialect dialect, const Strings& flags) {
  const std::string source = read_file(copy_of_source(job));
  Prelude prelude;
  while (true) {
    const ProgramOutput result = compile_listing_headers(job, dialect, flags);
    if (result.exit_status.is_success()) break;
    require_a_solution(job, result.errors);
    if (!prelude.extend(result.errors, source)) throw compile_error(job, result.errors);
    dialect.prelude = job.folder() / "prelude.hpp";
    replace_file(dialect.prelude, prelude.text());
  }
  if (dialect.prelude.empty()) return {dialect};
  return {dialect, {prelude.warning(source)}};
}

Warning warn_of_standard(const BuildJob& job, const std::string& standard, const Error& error) {
  return {"judge-standard",
          tr("it compiles as C++{}, but not as C++20, which the judge uses: {}",
             standard.substr(standard.size() - 2), first_error(job, error.what()))};
}

}  // namespace

Dialect likeliest_dialect(const BuildJob& job, const Strings& compiler, std::string_view source) {
  return {.compiler = compiler,
          .standard = standards_for(job.options, compiler)[0],
          .opening = can_precompile(job.options, compiler) ? opening_includes(source) : ""};
}

// An error counts only without precompiled headers, so that they can never be to blame for one.
Compiled compile_solution(const BuildJob& job, const Dialect& likeliest, const Strings& flags) {
  if (!likeliest.opening.empty() &&
      compile_listing_headers(job, likeliest, flags).exit_status.is_success()) {
    return {likeliest};
  }
  const Strings& compiler = likeliest.compiler;
  std::vector<CompileError> errors;
  for (const std::string& standard : standards_for(job.options, compiler)) {
    try {
      Compiled compiled = compile_as(job, {compiler, standard}, flags);
      if (job.options.follows_the_judge && !errors.empty()) {
        compiled.warnings.push_back(warn_of_standard(job, standard, errors[0]));
      }
      return compiled;
    } catch (const CompileError& error) {
      errors.push_back(error);
    }
  }
  throw CompileError(errors.at(0));
}

}  // namespace shisen::cpp
