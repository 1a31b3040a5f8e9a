#include "tools/notation/line_forms.hpp"

#include <algorithm>
#include <array>
#include <bitset>

namespace shisen::notation {
namespace {

constexpr std::string_view separators = " \t,;|\"'`";

bool is_separator(char c) { return is_one_of(c, separators); }
bool is_single(std::string_view field) { return field.size() == 1; }
bool is_number(std::string_view field) { return std::ranges::all_of(field, is_digit); }
bool is_control(char c) { return static_cast<std::uint8_t>(c) < ' ' && c != '\t'; }

// The runs of characters that `belongs` accepts, up to one more than any row could have.
template <typename Predicate>
std::vector<std::string_view> runs_of(std::string_view text, Predicate belongs) {
  std::vector<std::string_view> runs;
  for (const auto* at = text.begin(); runs.size() <= max_side;) {
    const auto* start = std::find_if(at, text.end(), belongs);
    if (start == text.end()) break;
    at = std::find_if_not(start, text.end(), belongs);
    runs.emplace_back(start, at);
  }
  return runs;
}

// None of these words is a legal board, so a line that has one can be taken for a title.
bool is_title_word(std::string_view word) {
  constexpr std::array<std::string_view, 13> words{
      "ANSWER", "BOARD",  "BOARDS", "CASE",   "CASES", "EXAMPLE", "EXAMPLES",
      "INPUT",  "PUZZLE", "RESULT", "SAMPLE", "TEST",  "TESTS"};
  return std::ranges::find(words, upper_cased(word)) != words.end();
}

bool is_capitalised(std::string_view word) {
  return word.size() >= 3 && is_upper(word[0]) && std::ranges::all_of(word.substr(1), is_lower);
}

int count_column_separators(std::string_view text) {
  return static_cast<int>(
      std::ranges::count_if(text, [](char c) { return is_one_of(c, "\t,;|"); }));
}

// Between two cells, ",," leaves a hole that may stand for an empty cell, or for nothing.
void refuse_empty_field(const Line& line, std::string_view gap) {
  for (const char separator : {',', ';', '\t', '|'}) {
    if (std::ranges::count(gap, separator) < 2) continue;
    throw ReadError(line.position_of(gap),
                    "a blank between two cells; write '.' for an empty cell");
  }
}

// Several words, one of them long. Words that are all as long as each other may be rows instead.
bool is_sentence(std::string_view text) {
  const auto fields = fields_of(text);
  const auto is_long = [](std::string_view word) { return word.size() >= 4; };
  const auto is_as_long_as_first = [&](std::string_view field) {
    return field.size() == fields[0].size();
  };
  if (!holds_any(text, is_lower) || contains(text, "/")) return false;
  if (fields.size() < 3 && !holds_any(text, is_digit)) return false;
  return std::ranges::any_of(runs_of(text, is_letter), is_long) &&
         !std::ranges::all_of(fields, is_as_long_as_first);
}

bool letters_pair_off(std::string_view cells) {
  std::bitset<128> unpaired;
  for (const char c : cells) {
    if (is_letter(c)) unpaired.flip(c);
  }
  return holds_any(cells, is_letter) && unpaired.none();
}

// Such as "AB/BA" or "B.B". A title may well name the letters "AA", or have the word "noon".
bool is_a_board_by_itself(std::string_view word) {
  const bool looks_like_cells =
      word.size() > 2 && (contains(word, "/") || !holds_any(word, is_lower));
  return looks_like_cells && !holds_any(word, is_digit) && letters_pair_off(word);
}

// Apart from labels and numbers, its words must be equally long, as rows or cells are. Then their
// letters pair off, or else they are rows of capitals between slashes, with a mistake.
bool spells_a_board(std::string_view part) {
  auto words =
      runs_of(part, [](char c) { return is_letter(c) || is_digit(c) || is_one_of(c, ".*"); });
  std::erase_if(words, [](std::string_view word) {
    return holds_any(word, is_digit) || is_capitalised(word) || is_title_word(word);
  });
  const auto is_as_long = [&](std::string_view word) { return word.size() == words[0].size(); };
  const std::string cells = join(words, "");
  if (!std::ranges::all_of(words, is_as_long)) return false;
  const bool are_rows = contains(part, "/") && words.size() > 1 && words[0].size() > 1;
  return letters_pair_off(cells) || (are_rows && !holds_any(cells, is_lower));
}

}  // namespace

std::vector<std::string_view> fields_of(std::string_view text) {
  return runs_of(text, [](char c) { return !is_separator(c); });
}

std::string_view without_comment(std::string_view text) {
  const std::size_t mark = std::min(text.find(" #"), text.find("\t#"));
  if (mark == npos) return text;
  // In "A # A", the # is a mistyped wall.
  const bool among_cells = std::ranges::all_of(fields_of(text), is_single);
  return among_cells ? text : text.substr(0, mark);
}

bool is_blank(std::string_view text) { return text.find_first_not_of(" \t,;\x1a") == npos; }

bool is_comment(std::string_view text) {
  text = trimmed(text);
  // A spreadsheet writes #N/A or #REF! in place of a number.
  const bool is_table_row = text.size() > 1 && is_upper(text[1]) && contains(text, "[");
  return (text.starts_with('#') && !is_table_row) || text.starts_with("// ");
}

bool is_decoration(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with("```") || text.starts_with("~~~")) return true;
  return text.size() >= 3 && text.find_first_not_of("-=|:+ ") == npos;
}

bool is_prose(std::string_view text) {
  if (holds_any(text, is_control)) return false;
  const auto fields = fields_of(text);
  const bool starts_with_size = fields.size() > 2 && is_number(fields[0]) && is_number(fields[1]);
  if (starts_with_size) return false;
  const auto words = runs_of(text, is_letter);
  if (std::ranges::any_of(words, is_title_word) && !contains(text, "*")) return true;
  if (std::ranges::all_of(fields, is_single)) return false;

  const bool has_terrain = contains(text, "*") || contains(text, "..");
  const bool has_foreign_word = contains(text, std::string(2, foreign_character));
  if (has_foreign_word && words.empty() && !has_terrain) return true;
  if (trimmed(text).ends_with(':')) return fields.size() > 1 || holds_any(text, is_lower);
  if (has_terrain || fields.size() < 2 || !contains(trimmed(text), " ")) return false;
  return has_foreign_word || is_sentence(text) || std::ranges::any_of(words, is_capitalised);
}

bool holds_a_board(std::string_view title) {
  const bool opens_code = trimmed(title).starts_with("```") && !trimmed(title).ends_with("```");
  if (opens_code || trimmed(title).ends_with(':')) return false;
  const auto is_in_part = [](char c) { return c != foreign_character && !is_one_of(c, ":()"); };
  const auto is_in_word = [](char c) { return is_letter(c) || is_digit(c) || is_one_of(c, ".*/"); };
  return std::ranges::any_of(runs_of(title, is_in_part), spells_a_board) ||
         std::ranges::any_of(runs_of(title, is_in_word), is_a_board_by_itself);
}

bool is_lone_word(std::string_view text) {
  const auto fields = fields_of(text);
  if (fields.size() != 1 || !is_capitalised(fields[0])) return false;
  const std::string letters = upper_cased(fields[0]);
  const auto lacks_partner = [&](char c) { return std::ranges::count(letters, c) % 2 == 1; };
  return std::ranges::any_of(letters, lacks_partner);
}

bool opens_array(std::string_view text) {
  const std::size_t bracket = text.find_first_of("[{(");
  if (bracket == npos) return false;
  const std::string_view inside = text.substr(bracket);
  const bool left_open = is_one_of(trimmed(inside).back(), "[{(,");
  if (left_open || inside.find_first_of("\"'") != npos) return true;
  // "Example (3x3)" and "[Test 1]" are titles, but "board = [DBA, C*A, CDB]" is not.
  if (text[bracket] != '(' && contains(inside, ",")) return !is_prose(inside);
  return !is_prose(text);
}

bool could_be_rows(std::string_view text) {
  const auto is_stray = [](char c) {
    return !is_cell_character(c) && !is_separator(c) && c != '/';
  };
  const bool has_bracket = text.find_first_of("([{}])") != npos;
  if (has_bracket || std::ranges::count_if(text, is_stray) > 1) return false;
  const auto fields = fields_of(text);
  if (fields.size() < 2) return !fields.empty();
  // These are code: `s = "x"`, `import os`.
  if (contains(text, " =") || (contains(text, "=") && holds_any(text, is_lower))) return false;
  return !holds_any(text, is_lower) || std::ranges::all_of(fields, is_single) ||
         !joined_rows(text).empty();
}

std::optional<int> width_as_row(std::string_view text) {
  const auto fields = fields_of(text);
  if (fields.size() == 1) return static_cast<int>(fields[0].size());
  if (std::ranges::all_of(fields, is_single)) return static_cast<int>(fields.size());
  return std::nullopt;
}

std::vector<std::string_view> size_numbers(std::string_view text) {
  const bool labelled = contains(text, "=");
  const auto belongs = [&](char c) {
    return is_digit(c) || is_separator(c) || is_one_of(c, labelled ? "mnMN=" : "xX");
  };
  if (!std::ranges::all_of(text, belongs)) return {};
  auto numbers = runs_of(text, is_digit);
  const bool stray_x = numbers.size() == 1 && text.find_first_of("xX") != npos;
  if (numbers.size() > 2 || stray_x) numbers.clear();
  return numbers;
}

RawRow parse_row(const Line& line, std::string_view text) {
  RawRow row(line.position_of(text));
  const auto fields = fields_of(text);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (i > 0) {
      const std::string_view gap(fields[i - 1].end(), fields[i].begin());
      refuse_empty_field(line, gap);
      if (!is_single(fields[i - 1]) || !is_single(fields[i])) {
        throw ReadError(
            line.position_of(gap),
            "a gap inside a row: separate all the cells or none, and put # before a title");
      }
    }
    row.append(line, fields[i]);
  }
  return row;
}

std::vector<std::string_view> joined_rows(std::string_view text) {
  if (contains(text, "/")) {
    // One row past the limit is enough for the error, so the rest are not kept.
    const bool has_too_many = std::ranges::count(text, '/') > max_side;
    return has_too_many ? runs_of(text, [](char c) { return c != '/'; }) : split(text, '/');
  }
  auto fields = fields_of(text);
  const bool listed = contains(text, ",") && fields.size() > 1;
  if (!listed || std::ranges::any_of(fields, is_single)) fields.clear();
  return fields;
}

int leading_empty_fields(std::string_view text) {
  const std::string_view lead = text.substr(0, text.find_first_not_of(separators));
  // Before cells that stand side by side, a tab is only indentation.
  return count_column_separators(text.substr(lead.size())) == 0 ? 0 : count_column_separators(lead);
}

}  // namespace shisen::notation
