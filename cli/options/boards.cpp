#include <random>

#include "base/interrupt.hpp"
#include "board/notation/board_file.hpp"
#include "cli/options.hpp"

namespace shisen::cli {

Options stream_options() {
  return {
      {"family", "NAME", "which kind of board (default: mix); see shisen list families"},
      {"rows", "R", "rows of every board, up to 1000 (default: varied, up to 100)"},
      {"cols", "C", "columns, likewise"},
      {"pairs", "K", "pairs of tiles (default: varied)"},
      {"wall-share", "F", "walls among the cells without a tile, 0 to 1 (default: varied)"},
      seed_option,
      {"index", "I", "only board I of the stream, from 0; with --count, start there"},
      {"boards", "FILE", "the boards of a file, instead of random ones"},
  };
}

Options rules_options(const Options& instead) {
  Options options{
      {"bends", "0|1|2", "the most bends in a path (default: 1)"},
      {"ring", "", "paths may go outside the board"},
      {"no-ring", "", "they may not (the default)"},
      {"copies", "2|4", "with 4, a letter occurs two or four times (default: 2)"},
      {"kinds", "N", "letters, up to 52: A-Z, then a-z, so that case matters (default: 26)"},
      {"gravity", "", "after each move, the tiles fall"},
  };
  for (const Option& other : instead)
    *std::ranges::find(options, other.name, &Option::name) = other;
  return options;
}

Rules read_rules(const Arguments& arguments, const Rules& defaults) {
  arguments.exclude("ring", {"no-ring"});
  constexpr std::array<std::string_view, 2> copies{"2", "4"};
  const std::optional<std::size_t> chosen = arguments.choice("copies", copies);
  return {.bends = arguments.small_whole("bends", 0, 2).value_or(defaults.bends),
          .ring = arguments.has("ring") || (defaults.ring && !arguments.has("no-ring")),
          .copies = chosen ? 2 << *chosen : defaults.copies,
          .kinds = arguments.small_whole("kinds", 1, max_kinds).value_or(defaults.kinds),
          .gravity = arguments.has("gravity")};
}

std::uint64_t read_seed(const Arguments& arguments, std::optional<std::uint64_t> otherwise) {
  return arguments.whole("seed", 0, UINT64_MAX)
      .value_or(otherwise.value_or(std::random_device()()));
}

StreamSpec read_stream(const Arguments& arguments) {
  const Rules rules = read_rules(arguments);
  return {.family = find_family(arguments.text("family").value_or("mix")).id(),
          .seed = read_seed(arguments),
          .options = {.rows = arguments.small_whole("rows", 1, max_side),
                      .cols = arguments.small_whole("cols", 1, max_side),
                      .pairs = arguments.small_whole("pairs", 1, max_pairs(rules)),
                      .wall_share = arguments.decimal("wall-share", {0, 1})},
          .rules = rules};
}

std::optional<std::string> read_boards_path(const Arguments& arguments) {
  arguments.exclude("boards", {"family", "rows", "cols", "pairs", "wall-share", "index"});
  auto path = arguments.text("boards");
  if (path && path != "-" && !fs::exists(*path)) throw_system_error("cannot open " + *path);
  return path;
}

void for_each_board(const Arguments& arguments,
                    const std::function<void(const BoardEntry&, const std::string&)>& visit) {
  for (const std::string& path : arguments.operands().empty() ? Words{"-"} : arguments.operands()) {
    BoardFile file(path, read_rules(arguments), flush_out);
    while (auto entry = file.next()) {
      throw_if_interrupted();
      visit(*entry, file.name());
      file.recycle(std::move(entry->board));
    }
  }
}

std::string rules_flags(const Rules& rules) {
  const auto [bends, ring, copies, kinds, gravity] = rules;
  std::string text;
  if (bends != judge_rules.bends) text += fmt::format(" --bends {}", bends);
  if (ring) text += " --ring";
  if (copies != judge_rules.copies) text += fmt::format(" --copies {}", copies);
  if (kinds != judge_rules.kinds) text += fmt::format(" --kinds {}", kinds);
  if (gravity) text += " --gravity";
  return text;
}

std::string stream_flags(const StreamSpec& spec) {
  std::string text = fmt::format(" --family {} --seed {}", spec.family, spec.seed);
  const auto add = [&](std::string_view name, const auto& value) {
    if (value) text += fmt::format(" --{} {}", name, *value);
  };
  add("rows", spec.options.rows);
  add("cols", spec.options.cols);
  add("pairs", spec.options.pairs);
  add("wall-share", spec.options.wall_share);
  return text + rules_flags(spec.rules);
}

}  // namespace shisen::cli
