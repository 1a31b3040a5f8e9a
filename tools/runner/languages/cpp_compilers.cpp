// Finds the C++ compilers of this machine, and runs them.

#include <algorithm>

#include "tools/runner/languages/cpp.hpp"
#include "tools/runner/worker_sources.hpp"

namespace shisen::cpp {
namespace {

constexpr int highest_version = 50;

std::vector<Clang> look_for_clangs() {
  std::vector<Clang> found;
  for (int version = 1; version <= highest_version; ++version) {
    const std::string name = fmt::format("clang++-{}", version);
    if (find_program(name)) found.push_back({{name}, version});
  }
  const auto plain = find_program("clang++");
  const auto is_the_plain = [&](const Clang& clang) {
    return fs::equivalent(*plain, find_program(clang.command[0]).value());
  };
  if (plain && std::ranges::none_of(found, is_the_plain)) {
    const int version = leading_number(first_line_from({"clang++", "-dumpversion"}));
    if (std::ranges::count(found, version, &Clang::version) == 0) {
      found.push_back({{"clang++"}, version});
    }
  }
  std::ranges::sort(found, std::greater(), &Clang::version);
  return found;
}

// Distributions put Clang's sanitizer libraries into a package of their own. With -###, it prints
// the linker's words in quotes.
bool links_sanitizers(Strings compiler) {
  append(compiler, {"-###", "-fsanitize=address,undefined", "-x", "c++", "/dev/null"});
  const ProgramOutput asked = run_program({compiler});
  const auto is_missing = [](std::string_view word) {
    return word.starts_with('/') && contains(word, "clang_rt.") && !fs::exists(word);
  };
  return asked.exit_status.is_success() &&
         std::ranges::none_of(split(asked.errors, '"'), is_missing);
}

// The newest that has them. Null if there is none.
const Clang* clang_with_sanitizers() {
  static const auto found =
      std::ranges::find_if(installed_clangs(), links_sanitizers, &Clang::command);
  return found == installed_clangs().end() ? nullptr : &*found;
}

}  // namespace

const std::vector<Clang>& installed_clangs() {
  static const std::vector<Clang> all = look_for_clangs();
  return all;
}

const Clang* find_clang(const Strings& compiler) {
  const auto found = std::ranges::find(installed_clangs(), compiler, &Clang::command);
  return found == installed_clangs().end() ? nullptr : &*found;
}

std::vector<Strings> compilers_for(const BuildOptions& options) {
  if (!options.cxx.empty()) return {options.cxx};
  if (!options.follows_the_judge || installed_clangs().empty()) return {usual_compiler()};
  const Clang* clang = options.sanitize ? clang_with_sanitizers() : installed_clangs().data();
  if (clang == nullptr) return {usual_compiler()};
  if (!find_program(usual_compiler()[0])) return {clang->command};
  return {clang->command, usual_compiler()};
}

Strings debug_compiler(const BuildOptions& options, const Strings& compiler) {
  if (!options.cxx.empty() || compiler == usual_compiler()) return compiler;
  const Clang* clang = clang_with_sanitizers();
  const bool takes_the_file =
      clang != nullptr && (clang->command == compiler || clang->is_as_new_as_the_judges());
  return takes_the_file ? clang->command : usual_compiler();
}

// The user's flags come last, so that they win, and so that libraries follow what needs them.
ProgramOutput compile(const BuildJob& job, const Dialect& dialect, const Strings& flags,
                      const Strings& inputs) {
  Launch launch{dialect.compiler, job.options.search_paths};
  append(launch.words, {"-O2", "-fsigned-char", "-pthread", dialect.standard});
  if (!dialect.prelude.empty()) append(launch.words, {"-include", dialect.prelude});
  append(launch.words, {"-iquote", job.own_folder()});
  for (const Strings& part : {flags, inputs, job.options.cxxflags}) append(launch.words, part);
  append(launch.environment, {"TMPDIR=" + job.folder().string(), "LC_ALL=C.UTF-8"});
  return run_program(launch);
}

fs::path copy_of_source(const BuildJob& job) { return job.folder() / "copy" / "shisen-source.cpp"; }

void write_sources(const BuildJob& job, std::string_view bytes) {
  job.scratch->add("adapter.cpp",
                   job.options.is_strategy ? workers::strategy_adapter_cpp : workers::adapter_cpp);
  job.scratch->add("rows.hpp", workers::rows_hpp);
  job.scratch->add("serve.hpp", workers::serve_hpp);
  job.scratch->add("worker.cpp", workers::worker_cpp);
  job.scratch->add("debug_worker.cpp", workers::debug_worker_cpp);

  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  fs::create_directory(copy_of_source(job).parent_path());
  // The compiler's messages name the user's file. It is in octal, since it need not be UTF-8.
  const auto escaped = [](char c) { return fmt::format("\\{:03o}", std::uint8_t(c)); };
  const std::string name = join(fs::absolute(job.source).string(), "", escaped);
  create_file(copy_of_source(job), fmt::format("#line 1 \"{}\"\n{}", name, bytes));
}

ProgramOutput compile_with_adapter(const BuildJob& job, const Dialect& dialect,
                                   const Strings& flags, Strings own_flags,
                                   const fs::path& folder) {
  append(own_flags, precompiled_headers(job, dialect, flags, folder));
  append(own_flags, {"-include", copy_of_source(job), "-c", job.folder() / "adapter.cpp", "-o",
                     folder / "solution.o"});
  return compile(job, dialect, flags, own_flags);
}

ProgramOutput link_worker(const BuildJob& job, const Dialect& dialect, const Strings& flags,
                          const Strings& parts, const fs::path& folder) {
  Strings inputs{folder / "solution.o", "-Wl,--wrap=main", "-o", folder / "worker"};
  append(inputs, parts);
  for (const std::string& source : job.options.sources) inputs.push_back(fs::absolute(source));
  return compile(job, dialect.without_prelude(), flags, inputs);
}

Strings sanitizer_flags() {
  return {"-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
          "-D_GLIBCXX_ASSERTIONS"};
}

std::string first_error(const BuildJob& job, const std::string& messages) {
  for (const std::string_view line : split(messages, '\n')) {
    if (contains(line, "error: ")) return compile_error(job, line).what();
  }
  return std::string(split(messages, '\n')[0]);
}

std::string first_quoted_name(std::string_view message) {
  const std::string text = replace_all(replace_all(std::string(message), "‘", "'"), "’", "'");
  const auto parts = split(text, '\'');
  if (parts.size() < 3) return {};
  const std::string_view name = parts[1].substr(0, parts[1].find_first_of("<."));
  return std::string(name.substr(name.rfind(':') + 1));
}

}  // namespace shisen::cpp
