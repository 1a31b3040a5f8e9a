#include <sstream>

#include "board/notation/reader.hpp"
#include "board/notation/writer.hpp"
#include "cli/options.hpp"

namespace shisen::cli {
namespace {

// More than the largest board takes.
constexpr std::size_t bytes_to_look_at = 2 << 20;

// A killed writer may have cut the first line short, and another tool may have put spaces in.
bool is_history(std::string_view text) {
  constexpr std::string_view opening = R"({"format":"shisen-history")";
  const std::string packed = replace_all(std::string(trimmed(text)), " ", "");
  const bool is_cut_short = packed.size() > 2 && opening.starts_with(packed);
  const bool has_a_record = contains("\n" + packed, fmt::format("\n{}", opening));
  return is_cut_short || (packed.starts_with('{') && has_a_record);
}

bool is_page(std::string_view text) {
  return text.starts_with("<!DOCTYPE html>") && contains(text, "\n<title>shisen</title>\n");
}

bool is_result_file(std::string_view text) {
  return text.starts_with('{') && contains(text, R"("context":)") &&
         contains(text, R"("benchmarks":)");
}

bool is_for_the_action(std::string_view text) {
  return text.starts_with(R"([{"name":)") && contains(text, R"("unit":"ns/board")");
}

bool is_study_table(std::string_view text) {
  constexpr std::array headers{
      "rows,cols,pairs,wall_share,bends,",    "rows,cols,pairs,layouts,",
      "rows,cols,deals,clearable,undecided,", "rows,cols,strategy,deals,won,",
      "rows,cols,boards,total,wrong_on",      "solution,steps,cost,random_cost,"};
  return std::ranges::any_of(headers, [&](const char* header) { return text.starts_with(header); });
}

bool is_one_plain_board(std::string_view text) {
  std::istringstream input{std::string(text)};
  try {
    const auto entry = BoardReader(input, "", {.copies = 4, .kinds = max_kinds}).next();
    return entry && as_plain(entry->board) == text;
  } catch (const ReadError&) {
    return false;
  }
}

// An empty file may have been made for the purpose, as by mktemp.
bool holds_something_else(const fs::path& path, const FileKind& kind) {
  if (!fs::is_regular_file(path)) return false;
  const std::string start = read_start(path, bytes_to_look_at);
  return language_of(path) != nullptr || (!start.empty() && !kind.matches(start));
}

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

void check_output(const std::string& path, std::string_view option, const FileKind& kind,
                  const Arguments& arguments) {
  require_writable(path);
  for (const std::string& other : other_files(arguments, option)) {
    if (!is_same_file(path, other)) continue;
    throw Error(
        fmt::format("--{} would write over {}, which this command also uses", option, other));
  }
  if (holds_something_else(path, kind)) {
    throw Error(fmt::format("--{}: {} exists, and is not {}; it was left as it is", option, path,
                            kind.name));
  }
}

}  // namespace

constexpr FileKind page_file{"a page that shisen wrote", is_page};
constexpr FileKind result_file{"a result file", is_result_file};
constexpr FileKind history_file{"a history", is_history};
constexpr FileKind action_file{"a file for github-action-benchmark", is_for_the_action};
constexpr FileKind study_table_file{"the table of a study", is_study_table};
constexpr FileKind bench_table_file{"a table of times", [](std::string_view text) {
                                      return text.starts_with("solution,set,") &&
                                             contains(text, ",seconds_per_board,low,high,");
                                    }};
constexpr FileKind verdict_table_file{"a table of verdicts", [](std::string_view text) {
                                        return text.starts_with("solution,verdict,");
                                      }};
constexpr FileKind board_file{"a single plain board", is_one_plain_board};
constexpr FileKind deal_list_file{"a list of deals", [](std::string_view text) {
                                    return text.starts_with("rows,cols,index,board,outcome,");
                                  }};
constexpr FileKind patch_file{"a patch", [](std::string_view text) {
                                return text.starts_with("--- ") && contains(text, "\n@@ -");
                              }};
constexpr FileKind checkpoint_file{
    "a checkpoint", [](std::string_view text) { return contains(text, "shisen-checkpoint"); }};

void add_output(OptionTable& table, const Option& option, std::optional<std::string>& path,
                const FileKind& kind) {
  table.add_text(option, path);
  table.add_check([&path, &kind, name = option.name](const Arguments& arguments) {
    if (path) check_output(*path, name, kind, arguments);
  });
}

void add_html(OptionTable& table, std::optional<std::string>& path) {
  add_output(table, file_option("html", "also write one self-contained web page"), path, page_file);
}

void add_csv(OptionTable& table, std::optional<std::string>& path) {
  add_output(table, file_option("csv", "also write the table as CSV"), path, study_table_file);
}

void add_json(OptionTable& table, bool& json) {
  table.add_flag({"json", "", "write one JSON object instead of text"}, json);
}

Option checkpoint_option() {
  return file_option("checkpoint", "keep progress here; the same command resumes from it");
}

}  // namespace shisen::cli
