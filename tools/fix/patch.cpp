// Turns an edited text into a diff and a patch.

#include "tools/fix/fix.hpp"
#include "tools/runner/installed.hpp"
#include "tools/runner/solution_name.hpp"

namespace shisen {
namespace {

// The file itself, since `git apply` and `patch` follow no links.
fs::path real_file_of(const Submission& submission) {
  return fs::weakly_canonical(fs::absolute(SolutionName::parse(submission.name).path));
}

// The current folder, if the file is under that. Otherwise the file's own, or one further up, so
// that the patch cannot be applied to another file here by mistake.
fs::path folder_to_apply_in(const fs::path& file) {
  if (is_inside(file, fs::current_path())) return fs::current_path();
  fs::path folder = file.parent_path();
  while (folder.has_relative_path() && fs::exists(file.lexically_relative(folder))) {
    folder = folder.parent_path();
  }
  return folder;
}

// A name with odd characters is quoted as in C.
std::string header(std::string_view mark, const std::string& path) {
  const auto is_odd = [](char c) { return std::uint8_t(c) < ' ' || is_one_of(c, "\"\\\x7f"); };
  if (!holds_any(path, is_odd))
    return fmt::format("{} {}{}\n", mark, path, contains(path, " ") ? "\t" : "");
  const auto escaped = [&](char c) {
    return is_odd(c) ? fmt::format("\\{:03o}", c) : std::string(1, c);
  };
  return fmt::format("{} \"{}\"\n", mark, join(path, "", escaped));
}

// The hunks of a unified diff, with so many lines round each change.
std::string hunks_between(std::string_view before, std::string_view after, int context) {
  require_tool("diff", "diffutils");
  const ScratchFolder scratch;
  const ProgramOutput diff = run_program({{"diff", "-a", "-U", std::to_string(context),
                                           scratch.add("old", before), scratch.add("new", after)},
                                          {"LC_ALL=C"}});
  if (diff.exit_status.status != 1) throw Error("diff failed: " + diff.errors);
  return diff.output.substr(diff.output.find("\n@@ ") + 1);
}

// A hunk without context is "@@ -LINE,COUNT ..." and its lines. One that only adds lines names the
// line before them, which then counts as changed.
std::vector<LineEdit> edits_in(std::string_view hunks, const std::string& file,
                               std::string_view before) {
  struct Hunk {
    int line = 0;
    Strings removed;
    Strings added;
  };
  std::vector<Hunk> all;
  for (const std::string_view line : split(hunks, '\n')) {
    if (line.starts_with("@@ -")) all.push_back({leading_number(line.substr(4))});
    if (line.starts_with('-')) all.back().removed.emplace_back(line.substr(1));
    if (line.starts_with('+')) all.back().added.emplace_back(line.substr(1));
  }
  std::vector<LineEdit> edits;
  for (auto& [line, removed, added] : all) {
    if (removed.empty()) {
      removed.emplace_back(split(before, '\n').at(std::max(line, 1) - 1));
      added.insert(line == 0 ? added.end() : added.begin(), removed[0]);
    }
    edits.push_back({file, std::max(line, 1), join(removed, "\n"), join(added, "\n")});
  }
  return edits;
}

}  // namespace

Fix make_fix(const Submission& submission, std::string_view edited) {
  const std::string& bytes = submission.build->bytes();
  const fs::path file = real_file_of(submission);
  const fs::path folder = folder_to_apply_in(file);
  const std::string path = file.lexically_relative(folder);
  const auto readable = [](std::string_view text) {
    return replace_all(decode_source(std::string(text)), "\r\n", "\n");
  };
  const std::string before = readable(bytes);
  const std::string after = readable(edited);
  return {.edits = edits_in(hunks_between(before, after, 0), submission.name, before),
          .diff = hunks_between(before, after, 2),
          .patch = header("---", "a/" + path) + header("+++", "b/" + path) +
                   hunks_between(bytes, edited, 3),
          .patch_folder = folder};
}

}  // namespace shisen
