// What is the same in the builds of many C++ solutions, and so is cached: shisen's own objects, and
// the standard headers, precompiled.

#include <algorithm>

#include "tools/runner/languages/cpp.hpp"
#include "tools/runner/worker_sources.hpp"
#include "tools/support/cache.hpp"

namespace shisen::cpp {
namespace {

// With a flag or a folder of the user's, any file of theirs could have a part in the result.
bool is_cacheable(const BuildOptions& options) {
  const auto adds_headers = [](const std::string& setting) {
    return is_among(split(setting, '=')[0], "CPATH CPLUS_INCLUDE_PATH");
  };
  return options.cxxflags.empty() && options.cxx.size() <= 1 &&
         std::ranges::none_of(options.search_paths, adds_headers);
}

// With -###, a compiler prints its version, and all that it would pass on: its target, its folders
// of headers, and whatever a wrapper script has added.
std::string key_for(const Dialect& dialect, const Strings& flags, std::string_view source) {
  Launch ask{.words = dialect.compiler, .folder = "/"};
  append(ask.words, {"-###", "-fsyntax-only", "-x", "c++", "/dev/null"});
  return fmt::format("{}\n{} {} {}\n{}", remembered_output(ask).errors, dialect.compiler[0],
                     dialect.standard, join(flags, " "), source);
}

// The compiler's own program, and the headers that it read. `listing` is its rule for make.
std::optional<Strings> sources_in(const fs::path& listing, const BuildJob& job,
                                  const Dialect& dialect) {
  if (!fs::exists(listing)) return std::nullopt;
  Strings sources = files_in_rule(read_file(listing));
  std::erase_if(sources,
                [&](auto& file) { return !file.starts_with('/') || job.is_scratch(file); });
  sources.push_back(find_program(dialect.compiler[0]).value_or(""));
  return sources;
}

bool is_standard_header(std::string_view name) {
  const auto is_plain = [](char c) { return is_lower(c) || c == '_'; };
  return (!name.empty() && std::ranges::all_of(name, is_plain)) ||
         is_among(name,
                  "bits/stdc++.h assert.h ctype.h limits.h math.h memory.h stdbool.h stddef.h "
                  "stdint.h stdio.h stdlib.h string.h time.h");
}

// Takes blank space and comments off the front. It stops at a backslash, which may join two lines.
void skip_comments(std::string_view& text) {
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    std::size_t end = npos;
    if (text.starts_with("//")) end = text.find_first_of("\r\n");
    if (text.starts_with("/*") && text.find("*/", 2) != npos) end = text.find("*/", 2) + 2;
    if (end == npos || contains(text.substr(0, end), "\\")) return;
    text.remove_prefix(end);
  }
}

}  // namespace

std::string opening_includes(std::string_view source) {
  if (source.starts_with(byte_order_mark)) source.remove_prefix(byte_order_mark.size());
  std::string includes;
  for (skip_comments(source); contains(source, ">"); skip_comments(source)) {
    const std::string_view directive = source.substr(0, source.find('>'));
    const auto parts = split(directive, '<');
    const bool is_include = parts.size() == 2 && replace_all(parts[0], " ", "") == "#include";
    if (!is_include || !is_standard_header(parts[1])) break;
    includes += fmt::format("#include <{}>\n", parts[1]);
    source.remove_prefix(directive.size() + 1);
  }
  return includes;
}

// GCC takes two to three times as long to precompile headers as to read them, and writes 120 MB.
bool can_precompile(const BuildOptions& options, const Strings& compiler) {
  return is_cacheable(options) && contains(compiler[0], "clang++");
}

// The source of the precompiled file is embedded in it, and is gone before any build can name it.
Strings precompiled_headers(const BuildJob& job, const Dialect& dialect, const Strings& flags,
                            const fs::path& folder) {
  if (dialect.opening.empty() || !can_precompile(job.options, dialect.compiler)) return {};
  const fs::path precompiled = folder / "opening.pch";
  const Maker make = [&]() -> std::optional<Strings> {
    const fs::path header = folder / "opening.hpp";
    const fs::path listing = folder / "opening.d";
    create_file(header, dialect.opening);
    const ProgramOutput made = compile(
        job, dialect, flags,
        {"-fpch-instantiate-templates", "-Xclang", "-fmodules-embed-file=" + header.string(), "-MD",
         "-MF", listing, "-x", "c++-header", header, "-o", precompiled});
    fs::remove(header);
    if (!made.exit_status.is_success()) return std::nullopt;
    return sources_in(listing, job, dialect);
  };
  if (!FileCache().offer(precompiled, key_for(dialect, flags, dialect.opening), make)) return {};
  return {"-include-pch", precompiled};
}

// Debug information would name the scratch folder of the run that stored the object.
fs::path own_object(const BuildJob& job, const Strings& compiler, Strings flags,
                    const fs::path& name, const fs::path& folder) {
  const Dialect dialect{compiler, "-std=gnu++17"};
  const fs::path source = job.folder() / name;
  const fs::path object = (folder / name).replace_extension(".o");
  const fs::path listing = (folder / name).replace_extension(".d");
  append(flags, {"-w", "-g0"});
  const Maker make = [&] {
    const ProgramOutput made =
        compile(job, dialect, flags, {"-MD", "-MF", listing, "-c", source, "-o", object});
    if (!made.exit_status.is_success()) throw compile_error(job, made.errors);
    return sources_in(listing, job, dialect);
  };
  if (is_cacheable(job.options)) {
    const std::string text = read_file(source) + std::string(workers::serve_hpp);
    FileCache().provide(object, key_for(dialect, flags, text), make);
  } else {
    make();
  }
  return object;
}

}  // namespace shisen::cpp
