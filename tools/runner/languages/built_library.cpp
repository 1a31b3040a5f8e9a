// A library or an object that another build system has made. A worker is linked with it.

#include "tools/runner/installed.hpp"
#include "tools/runner/languages/cpp.hpp"

namespace shisen {
namespace cpp {
namespace {

// What a program that is linked with a shared library asks the loader for.
fs::path name_for_the_loader(const fs::path& library) {
  require_tool("objdump", "binutils");
  const std::string headers = run_program({{"objdump", "-p", library}}).output;
  for (const std::string_view line : split(headers, '\n')) {
    if (trimmed(line).starts_with("SONAME "))
      return fs::path(trimmed(trimmed(line).substr(6))).filename();
  }
  return library.filename();
}

class LibraryBuild final : public Build {
 public:
  explicit LibraryBuild(BuildJob job) : Build(std::move(job)) {
    if (job_.options.sanitize) {
      throw SetupError(
          "a built library cannot be sanitized; name its source or its CMakeLists.txt");
    }
    fs::path library = fs::absolute(job_.source);
    BuildJob caller = job_;
    caller.source = job_.scratch->add("declaration.cpp", declaration_from({library}));
    caller.options.follows_the_judge = false;
    caller.options.early_builds.clear();
    const bool is_shared = !is_among(library.extension().string(), ".a .o");
    if (is_shared) library = load_a_copy(library, caller.options);
    caller.options.sources.push_back(library);
    const CppBuild linked(caller);
    program_ = linked.program();
    inputs_ = linked.inputs();
  }

  Toolchain toolchain() const override { return {"a built library"}; }
  bool has(DebugKind /*kind*/) const override { return false; }
  std::vector<Warning> review() const override { return {not_sanitized(job_.source.filename())}; }

 private:
  // The loader must find these very bytes, though the file may be a renamed copy that lies beside
  // another version. The libraries that it needs in turn are looked for in its own folder.
  fs::path load_a_copy(const fs::path& library, BuildOptions& options) const {
    constexpr std::string_view variable = "LD_LIBRARY_PATH=";
    const fs::path copy = job_.scratch->add(name_for_the_loader(library), bytes_);
    std::string folders = job_.folder().string() + ":" + library.parent_path().string();
    for (const std::string& setting : options.search_paths) {
      if (setting.starts_with(variable)) folders += ":" + setting.substr(variable.size());
    }
    std::erase_if(options.search_paths,
                  [&](auto& setting) { return setting.starts_with(variable); });
    options.search_paths.push_back(std::string(variable) + folders);
    return copy;
  }
};

}  // namespace

Warning not_sanitized(const std::string& libraries) {
  return {"not-sanitized", tr("{} was built elsewhere, so it was not sanitized: undefined "
                              "behaviour was not looked for there",
                              libraries)};
}

}  // namespace cpp

extern constexpr Language built_library{.name = "library",
                                        .extensions = ".a .so .o",
                                        .build = build_as<cpp::LibraryBuild>,
                                        .quote = cpp::quote};

}  // namespace shisen
