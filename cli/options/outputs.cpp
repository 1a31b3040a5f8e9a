#include <sstream>

#include "board/notation/reader.hpp"
#include "cli/options.hpp"

namespace shisen::cli {
namespace {

// More than the largest board takes.
constexpr std::size_t bytes_to_look_at = 2 << 20;

// Its first lines may be torn or damaged, and another tool may have put spaces in.
bool is_history(std::string_view text) {
  constexpr std::string_view opening = R"({"format":"shisen-history")";
  const std::string packed = replace_all(std::string(trimmed(text)), " ", "");
  const bool is_torn = packed.size() > 2 && opening.starts_with(packed);
  return is_torn ||
         (packed.starts_with('{') && contains("\n" + packed, fmt::format("\n{}", opening)));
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
  constexpr std::array headers{"rows,cols,pairs,wall_share,bends,",
                               "rows,cols,deals,clearable,undecided,",
                               "rows,cols,strategy,deals,won,", "rows,cols,boards,total,wrong_on",
                               "solution,steps,cost,random_cost,"};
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
constexpr FileKind checkpoint_file{
    "a checkpoint", [](std::string_view text) { return contains(text, "shisen-checkpoint"); }};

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
