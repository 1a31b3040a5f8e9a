// Finds the C++ compilers of this machine, and runs them.

#include <algorithm>

#include "harness/languages/cpp.hpp"

namespace shisen::cpp {
namespace {

constexpr int highest_version = 50;

std::vector<Clang> look_for_clangs() {
  std::vector<Clang> found;
  for (int version = 1; version <= highest_version; ++version) {
    const std::string name = fmt::format("clang++-{}", version);
    if (find_program(name)) found.push_back({{name}, version});
  }
  if (find_program("clang++")) {
    const int version = leading_number(first_line_from({"clang++", "-dumpversion"}));
    if (std::ranges::count(found, version, &Clang::version) == 0) {
      found.push_back({{"clang++"}, version});
    }
  }
  std::ranges::sort(found, std::greater(), &Clang::version);
  return found;
}

// Distributions put Clang's sanitizer libraries into a package of their own.
bool links_sanitizers(Words compiler) {
  const ScratchFolder scratch;
  compiler.insert(compiler.end(), {"-fsanitize=address,undefined", "-o", scratch.path() / "empty",
                                   scratch.add("empty.cpp", "int main() {}")});
  return run_program({compiler, {"TMPDIR=" + scratch.path().string()}}).exit_status.is_success();
}

std::vector<Words> then_the_usual_one(const Clang& clang) {
  if (!find_program(usual_compiler()[0])) return {clang.command};
  return {clang.command, usual_compiler()};
}

}  // namespace

const std::vector<Clang>& installed_clangs() {
  static const std::vector<Clang> all = look_for_clangs();
  return all;
}

const Clang* find_clang(const Words& compiler) {
  const auto found = std::ranges::find(installed_clangs(), compiler, &Clang::command);
  return found == installed_clangs().end() ? nullptr : &*found;
}

std::vector<Words> compilers_for(const BuildOptions& options) {
  if (options.sanitize) return sanitizing_compilers_for(options);
  if (!options.cxx.empty()) return {options.cxx};
  if (!options.follows_the_judge || installed_clangs().empty()) return {usual_compiler()};
  return then_the_usual_one(installed_clangs()[0]);
}

std::vector<Words> sanitizing_compilers_for(const BuildOptions& options) {
  if (!options.cxx.empty()) return {options.cxx};
  if (!options.follows_the_judge) return {usual_compiler()};
  static const auto clang =
      std::ranges::find_if(installed_clangs(), links_sanitizers, &Clang::command);
  if (clang == installed_clangs().end()) return {usual_compiler()};
  return then_the_usual_one(*clang);
}

// The user's flags come last, so that they win, and so that libraries follow what needs them.
ProgramOutput compile(const BuildJob& job, const Words& compiler, const Words& recipe,
                      const Words& flags, const Words& inputs) {
  Launch launch{compiler, job.options.search_paths};
  for (const Words& part :
       {Words{"-O2", "-fsigned-char", "-pthread"}, recipe, flags, inputs, job.options.cxxflags}) {
    launch.words.insert(launch.words.end(), part.begin(), part.end());
  }
  launch.environment.insert(launch.environment.end(),
                            {"TMPDIR=" + job.scratch.path().string(), "LC_ALL=C.UTF-8"});
  return run_program(launch);
}

Words sanitizer_flags() {
  return {"-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
          "-D_GLIBCXX_ASSERTIONS"};
}

std::string first_error(const BuildJob& job, const std::string& messages) {
  for (const std::string_view line : split(messages, '\n')) {
    if (contains(line, "error: ")) return compile_error(job, line).what();
  }
  return std::string(split(messages, '\n')[0]);
}

}  // namespace shisen::cpp
