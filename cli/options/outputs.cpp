#include <sstream>

#include "board/notation/reader.hpp"
#include "cli/options.hpp"

namespace shisen::cli {
namespace {

// More than the largest board takes.
constexpr std::size_t bytes_to_look_at = 2 << 20;

// As stored JSON has it on any line, however that is spaced.
bool has_line_of_format(std::string_view text, std::string_view format) {
  const std::string opening = fmt::format(R"({{"format":"{}")", format);
  return std::ranges::any_of(split(text, '\n'), [&](std::string_view line) {
    return replace_all(std::string(line.substr(0, 2 * opening.size())), " ", "")
        .starts_with(opening);
  });
}

bool is_history(std::string_view text) {
  // A kill may have torn its only line.
  const bool is_torn =
      text.size() > 2 && std::string_view(R"({"format":"shisen-history")").starts_with(text);
  return is_torn || has_line_of_format(text, "shisen-history");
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
  return std::ranges::any_of(
      split(
          "rows,cols,pairs, rows,cols,deals, rows,cols,strategy, rows,cols,boards, solution,steps,",
          ' '),
      [&](std::string_view header) { return text.starts_with(header); });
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

// An empty file may have been made for the purpose, as by mktemp, unless it is named like code.
bool holds_something_else(const fs::path& path, const FileKind& kind) {
  if (!fs::is_regular_file(path)) return false;
  const std::string start = read_start(path, bytes_to_look_at);
  return start.empty() ? language_of(path) != nullptr : !kind.matches(start);
}

}  // namespace

constexpr FileKind page_file{"a page that shisen wrote", is_page};
constexpr FileKind result_file{"a result file", is_result_file};
constexpr FileKind history_file{"a history", is_history};
constexpr FileKind action_file{"a file for github-action-benchmark", is_for_the_action};
constexpr FileKind study_table_file{"the table of a study", is_study_table};
constexpr FileKind board_file{"a single plain board", is_one_plain_board};
constexpr FileKind deal_list_file{"a list of deals", [](std::string_view text) {
                                    return text.starts_with("rows,cols,index,board,outcome,");
                                  }};
// It is read before it is written, and its reader says best what is wrong with it.
constexpr FileKind checkpoint_file{"a checkpoint", [](std::string_view) { return true; }};

std::optional<std::string> read_output_path(const Arguments& arguments, std::string_view option,
                                            const FileKind& kind) {
  std::optional<std::string> path = arguments.text(option);
  if (!path) return std::nullopt;
  require_writable(*path);
  Words others = arguments.operands();
  for (const char* other : {"boards", "source", "record", "out", "html", "csv", "each",
                            "checkpoint", "github-benchmark"}) {
    if (other != option) std::ranges::copy(arguments.texts(other), std::back_inserter(others));
  }
  for (const std::string& other : others) {
    std::error_code absent;
    const bool is_same_name = fs::weakly_canonical(fs::absolute(*path), absent) ==
                              fs::weakly_canonical(fs::current_path() / other, absent);
    if (!is_same_name && !fs::equivalent(*path, other, absent)) continue;
    throw Error(
        fmt::format("--{} would write over {}, which this command also uses", option, other));
  }
  if (holds_something_else(*path, kind)) {
    throw Error(fmt::format("--{}: {} exists, and is not {}; it was left as it is", option, *path,
                            kind.name));
  }
  return path;
}

}  // namespace shisen::cli
