// Compiles the user's C++ file: as it is if that works, or else with the headers that it forgot,
// or by another standard. The warnings say which.

#include <algorithm>

#include "harness/languages/cpp.hpp"
#include "harness/worker_sources.hpp"

namespace shisen::cpp {
namespace {

// C++14 is for globals named `size` or `data`. Stored times were taken under C++17.
std::vector<std::string_view> standards_for(const BuildOptions& options, const Words& compiler) {
  if (!options.follows_the_judge) return {"-std=gnu++17", judges_standard, "-std=gnu++14"};
  const Clang* clang = options.cxx.empty() ? find_clang(compiler) : nullptr;
  if (clang != nullptr && !clang->is_as_new_as_the_judges()) return {judges_standard};
  return {judges_standard, "-std=gnu++17", "-std=gnu++14"};
}

class Dialects {
 public:
  Dialects(const BuildJob& job, const Words& flags, Built& built)
      : job_(job), flags_(flags), built_(built), source_(read_file(job.source)) {
    replace_file(adapter_,
                 job.options.is_strategy ? workers::strategy_adapter_cpp : workers::adapter_cpp);
  }

  void compile_somehow() {
    const auto standards = standards_for(job_.options, built_.compiler);
    if (compile_with_forgotten_headers(standards[0])) return;
    const std::string first_errors = errors_;
    for (const std::string_view standard : std::span(standards).subspan(1)) {
      if (!compile_with_forgotten_headers(standard)) continue;
      if (!job_.options.follows_the_judge) return;
      built_.warnings.push_back(
          {"judge-standard",
           tr("it compiles as C++{}, but not as C++20, which the judge uses: {}",
              standard.substr(standard.size() - 2), first_error(job_, first_errors))});
      return;
    }
    if (!compile_as(standards[0], common_headers(), /*uses_std=*/true))
      throw compile_error(job_, first_errors);
    warn_of_added(fmt::format("{} ({})", tr("standard headers"), first_error(job_, first_errors)));
  }

 private:
  bool compile_with_forgotten_headers(std::string_view standard) {
    // A file that spells out std:: may have names of its own that the library has too.
    const bool uses_std = !contains(source_, "std::string");
    Headers headers;
    while (!compile_as(standard, headers, uses_std)) {
      require_a_solution();
      Headers named = headers_named_in(errors_);
      std::erase_if(named, [&](auto header) { return headers.contains(header); });
      if (named.empty()) return false;
      // Without these two, most declarations fail, and the later errors are about the file's own
      // names.
      const bool lacks_basics = named.contains("string") || named.contains("vector");
      headers.merge(lacks_basics ? Headers{"string", "vector"} : named);
    }
    if (headers.empty()) return true;
    const std::string packed = replace_all(source_, " ", "");
    std::erase_if(headers,
                  [&](auto name) { return contains(packed, fmt::format("#include<{}>", name)); });
    warn_of_added(headers.empty() ? "using namespace std" : "<" + join(headers, ">, <") + ">");
    return true;
  }

  bool compile_as(std::string_view standard, const Headers& headers, bool uses_std) {
    const fs::path& scratch = job_.scratch.path();
    built_.recipe = {std::string(standard)};
    if (!headers.empty()) {
      replace_file(scratch / "prelude.hpp", "#include <" + join(headers, ">\n#include <") + ">\n" +
                                                (uses_std ? "using namespace std;\n" : ""));
      built_.recipe.insert(built_.recipe.end(), {"-include", scratch / "prelude.hpp"});
    }
    const ProgramOutput result =
        compile(job_, built_.compiler, built_.recipe, flags_,
                {"-include", job_.source, "-c", adapter_, "-o", scratch / "solution.o", "-MD",
                 "-MF", scratch / "headers"});
    errors_ = result.errors;
    return result.exit_status.is_success();
  }

  // If all the errors are in the adapter, the file compiles, but lacks the function.
  void require_a_solution() const {
    auto errors = split(errors_, '\n');
    std::erase_if(errors, [](auto line) { return !contains(line, "error: "); });
    const auto is_in_adapter = [&](auto line) { return line.starts_with(adapter_.string()); };
    if (errors.empty() || !std::ranges::all_of(errors, is_in_adapter)) return;
    if (job_.options.is_strategy) {
      throw SetupError(
          "there is no function int choose(vector<string> board, vector<array<int, 4>> moves)");
    }
    throw SetupError("there is no function string solution(int m, int n, vector<string> board)",
                     "script");
  }

  void warn_of_added(const std::string& what) {
    built_.warnings.push_back(
        {"added-headers", tr("it compiles only with {} added, which the judge will not do", what)});
  }

  const BuildJob& job_;
  const Words& flags_;
  Built& built_;
  std::string source_;
  fs::path adapter_ = job_.scratch.path() / "adapter.cpp";
  std::string errors_;  ///< Of the last try.
};

}  // namespace

void compile_solution(const BuildJob& job, const Words& flags, Built& built) {
  Dialects(job, flags, built).compile_somehow();
}

}  // namespace shisen::cpp
