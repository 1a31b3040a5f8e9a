// A CMake project: it builds itself, and a worker is linked with its library.

#include "tools/runner/languages/cmake_tree.hpp"
#include "tools/runner/languages/cpp.hpp"

namespace shisen {
namespace cpp {
namespace {

class ProjectBuild final : public Build {
 public:
  explicit ProjectBuild(BuildJob job) : Build(std::move(job)) {
    ProjectRecipe recipe = worker_recipe(job_.options.sanitize ? sanitizer_flags() : Strings());
    recipe.link_flags.emplace_back("-Wl,--trace");
    const CMakeTree tree(job_, recipe, job_.folder());
    build_type_ = tree.build_type();
    declaration_ = tree.declare_solution();
    write_sources(job_, declaration_);
    job_.scratch->add("call.cpp", declaration_ + "#include \"adapter.cpp\"\n");
    note_inputs(tree, tree.build_worker());
    toolchain_ = tree.toolchain();

    // The project's own flags may ask for a sanitizer.
    BuildJob as_built = job_;
    as_built.options.cxxflags = {toolchain_.flags};
    program_ = worker_program(as_built);
  }

  std::vector<fs::path> other_sources() const override {
    std::vector<fs::path> sources;
    std::ranges::copy_if(inputs_, std::back_inserter(sources),
                         [](const fs::path& file) { return builder_of(file) != &built_library; });
    return sources;
  }
  Toolchain toolchain() const override { return toolchain_; }
  std::string generated_text() const override { return generated_; }
  bool has(DebugKind kind) const override { return kind != DebugKind::gcc; }
  std::vector<Warning> review() const override {
    if (built_elsewhere_.empty()) return {};
    return {not_sanitized(join(built_elsewhere_, ", "))};
  }

  DebugBuild debug(DebugKind kind, const fs::path& folder) const override {
    ProjectRecipe recipe = worker_recipe(debug_flags(kind));
    recipe.link_flags.emplace_back("-no-pie");
    if (kind != DebugKind::memcheck) {
      recipe.library_flags = {"-fsanitize-coverage=trace-pc"};
      recipe.sources.push_back(job_.folder() / "debug_worker.cpp");
    }
    build_unoptimised(recipe, folder);
    return checked_worker(kind, job_, folder);
  }

  Strings keep(std::span<const ReplayedCall> calls, const fs::path& folder) const override {
    replace_file(folder / "replay-source.cpp", declaration_);
    write_replay("replay-source.cpp", calls, folder);
    const ScratchFolder scratch;
    build_unoptimised(
        recipe_with({fs::absolute(folder / "replay.cpp")}, debug_flags(DebugKind::checked)),
        scratch.path());
    fs::copy_file(scratch.path() / "worker", folder / "replay",
                  fs::copy_options::overwrite_existing);
    return {"gdb", "-ex", "run", folder / "replay"};
  }

 private:
  // Link-time optimisation would lose lines, and another sanitizer or -Werror could stop the build.
  static Strings debug_flags(DebugKind kind) {
    Strings flags{"-fno-lto", "-fno-sanitize=all", "-w"};
    append(flags, checked_flags(kind));
    return flags;
  }

  // A static member that has no definition links only when it is optimised away.
  void build_unoptimised(ProjectRecipe recipe, const fs::path& folder) const {
    try {
      CMakeTree(job_, recipe, folder).build_worker();
    } catch (const CompileError&) {
      fs::remove_all(folder);
      fs::create_directory(folder);
      recipe.flags.emplace_back("-O1");
      CMakeTree(job_, recipe, folder).build_worker();
    }
  }

  ProjectRecipe recipe_with(Strings sources, Strings flags) const {
    for (const std::string& source : job_.options.sources) sources.push_back(fs::absolute(source));
    return {.build_type = build_type_, .flags = std::move(flags), .sources = std::move(sources)};
  }

  ProjectRecipe worker_recipe(Strings flags) const {
    ProjectRecipe recipe =
        recipe_with({job_.folder() / "call.cpp", job_.folder() / "worker.cpp"}, std::move(flags));
    recipe.link_flags = {"-Wl,--wrap=main"};
    return recipe;
  }

  void note_inputs(const CMakeTree& tree, std::string_view link_trace) {
    const std::set<fs::path> artifacts = tree.artifacts();
    for (const fs::path& named : tree.files_read(link_trace)) {
      std::error_code absent;
      const fs::path file = fs::canonical(named, absent);
      if (!fs::is_regular_file(file, absent) || artifacts.contains(file)) continue;
      const fs::path original = tree.original_of(file);
      if (is_of_the_system(original)) continue;
      const bool is_binary = builder_of(file) == &built_library;
      if (is_binary && file.extension() != ".o") built_elsewhere_.insert(file.filename());
      const bool is_the_users = fs::exists(original) && !job_.is_scratch(original);
      if (is_the_users) inputs_.insert(original);
      const bool is_generated = is_the_users ? hash_of_file(original) != hash_of_file(file)
                                             : tree.is_written_by_the_project(file);
      if (is_generated && !is_binary) generated_ += tree.with_users_paths(read_file(file));
    }
  }

  std::string build_type_;
  std::string declaration_;
  Toolchain toolchain_;
  std::string generated_;
  std::set<std::string> built_elsewhere_;  ///< The libraries that it links, but does not compile.
};

}  // namespace
}  // namespace cpp

extern constexpr Language cmake_project{
    .name = "cmake", .build = build_as<cpp::ProjectBuild>, .quote = cpp::quote};

}  // namespace shisen
