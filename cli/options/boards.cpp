#include "cli/options/boards.hpp"

#include <fmt/format.h>

#include <array>
#include <limits>
#include <random>

#include "crosscheck/schedule.hpp"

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

Options rules_options() {
  return {
      {"bends", "0|1|2", "the most bends in a path (default: 1)"},
      {"ring", "", "paths may use a ring of empty cells round the board"},
      {"copies", "2|4", "with 4, a letter occurs two or four times (default: 2)"},
  };
}

Rules read_rules(const Arguments& arguments) {
  constexpr std::array<std::string_view, 2> copies{"2", "4"};
  return {.bends = arguments.small_whole("bends", 0, 2).value_or(1),
          .ring = arguments.has("ring"),
          .copies = arguments.choice("copies", copies).value_or(0) == 0 ? 2 : 4};
}

std::optional<std::uint64_t> read_seed(const Arguments& arguments) {
  return arguments.whole("seed", 0, std::numeric_limits<std::uint64_t>::max());
}

std::uint64_t read_or_draw_seed(const Arguments& arguments) {
  return read_seed(arguments).value_or(std::random_device()());
}

StreamSpec read_stream(const Arguments& arguments) {
  const Rules rules = read_rules(arguments);
  return {.family = find_family(arguments.text("family").value_or("mix")).id(),
          .seed = read_or_draw_seed(arguments),
          .options = {.rows = arguments.small_whole("rows", 1, max_side),
                      .cols = arguments.small_whole("cols", 1, max_side),
                      .pairs = arguments.small_whole("pairs", 1, max_pairs(rules)),
                      .wall_share = arguments.decimal("wall-share", {0, 1})},
          .rules = rules};
}

std::optional<std::uint64_t> read_index(const Arguments& arguments) {
  return arguments.whole("index", 0, endless);
}

std::optional<std::string> read_boards_path(const Arguments& arguments) {
  arguments.exclude("boards", {"family", "rows", "cols", "pairs", "wall-share", "index"});
  return arguments.text("boards");
}

std::string rules_flags(const Rules& rules) {
  std::string text;
  if (rules.bends != judge_rules.bends) text += fmt::format(" --bends {}", rules.bends);
  if (rules.ring) text += " --ring";
  if (rules.copies != judge_rules.copies) text += fmt::format(" --copies {}", rules.copies);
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
