#include "tools/cli/options/outputs.hpp"

#include "tools/runner/language.hpp"
#include "tools/study/study_table.hpp"

namespace shisen::cli {
namespace {

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code absent;
  const bool is_same_name = fs::weakly_canonical(fs::current_path() / one, absent) ==
                            fs::weakly_canonical(fs::current_path() / other, absent);
  return is_same_name || fs::equivalent(one, other, absent);
}

// The files that the command line names, other than by this option.
Strings other_files(const Arguments& arguments, std::string_view option) {
  Strings files = arguments.operands;
  for (const auto& [other, value] : arguments.given) {
    if (other.names_a_file && other.name != option) files.push_back(value);
  }
  return files;
}

}  // namespace

constexpr FileKind page_file{"a page"};

void add_output(OptionTable& table, const Option& option, std::optional<std::string>& path) {
  table.add_text(option, path);
  table.add_check([&path, name = option.name](const Arguments& arguments) {
    if (!path) return;
    require_writable(*path);
    if (is_stream(*path)) return;
    for (const std::string& other : other_files(arguments, name)) {
      if (!is_same_file(*path, other)) continue;
      throw Error(
          fmt::format("--{} would write over {}, which this command also uses", name, other));
    }
    if (language_of(*path) == nullptr || !fs::exists(*path)) return;
    throw Error(fmt::format("--{}: {} is a source file, so it was left as it is", name, *path));
  });
}

void add_output(OptionTable& table, const Option& option, std::optional<std::string>& path,
                const FileKind& kind) {
  add_output(table, option, path);
  table.add_check([&path, &kind, name = option.name](const Arguments& /*arguments*/) {
    if (path) naming_errors("--" + name, [&] { require_replaceable(*path, kind); });
  });
}

void add_html(OptionTable& table, std::optional<std::string>& path) {
  add_output(table, file_option("html", "also write one self-contained web page"), path, page_file);
}

void add_csv(OptionTable& table, std::optional<std::string>& path) {
  add_output(table, file_option("csv", "also write the table as CSV"), path, study_table_file);
}

Option checkpoint_option() {
  return file_option("checkpoint", "keep progress here; the same command resumes from it");
}

}  // namespace shisen::cli
