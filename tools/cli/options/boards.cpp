#include "tools/cli/options/boards.hpp"

#include "base/translate.hpp"
#include "tools/cli/options/ranges.hpp"
#include "tools/cli/terminal.hpp"

namespace shisen::cli {
namespace {

int read_copies(std::string_view option, std::string_view text) {
  return leading_number(OneOf{{"2", "4"}}(option, text));
}

std::string mark_default(const std::string& help, bool is_default) {
  return is_default ? help + " (the default)" : help;
}

// The classic rules have as many kinds as the boards need.
void fit_classic_kinds(Rules& rules, const Arguments& arguments, BoardsFrom boards) {
  if (arguments.value_of("rules") != "classic" || arguments.has("kinds")) return;
  if (boards == BoardsFrom::files || arguments.has("boards")) {
    rules.kinds = max_kinds;
  } else if (arguments.has("pairs")) {
    const WholeRange any_pairs{{1, 2 * max_kinds}};
    rules.kinds = classic_kinds(any_pairs("pairs", arguments.value_of("pairs")).back(), rules);
  }
}

}  // namespace

Rules rules_named(std::string_view name) {
  return OneOf{{"judge", "classic"}}("rules", name) == "judge" ? judge_rules : classic_rules;
}

Option rules_option(std::string default_name) {
  return {"rules", "judge|classic",
          "classic is 2 bends, the ring, 4 copies and as many kinds as are needed; the other rule "
          "options change it",
          std::move(default_name)};
}

void add_rules(OptionTable& table, Rules& rules, BoardsFrom boards) {
  table.add_first_check([&rules, boards](const Arguments& arguments) {
    fit_classic_kinds(rules, arguments, boards);
  });
  table.add_group(OptionGroup::rules, [&] {
    // It comes first, so that the others change what it has set.
    table.add(rules_option(rules == classic_rules ? "classic" : "judge"), rules,
              [](std::string_view /*option*/, std::string_view name) { return rules_named(name); });
    table.add({"bends", "0|1|2", "the most bends in a path"}, rules.bends, WholeNumber{0, 2});
    table.add_flag({"ring", "", mark_default("paths may go outside the board", rules.ring)},
                   rules.ring);
    table.add_flag({"no-ring", "", mark_default("they may not", !rules.ring)}, rules.ring, false);
    table.add({"copies", "2|4", "with 4, a letter occurs two or four times"}, rules.copies,
              read_copies);
    table.add({"kinds", "N", "letters, up to 52: A-Z, then a-z, so that case matters"}, rules.kinds,
              WholeNumber{1, max_kinds});
    table.add_flag({"gravity", "", "after each move, the tiles fall"}, rules.gravity);
  });
  table.exclude("ring", {"no-ring"});
}

void add_seed(OptionTable& table, std::optional<std::uint64_t>& seed) {
  table.add({"seed", "S", "the same seed gives the same boards", "drawn and printed"}, seed,
            any_seed);
}

void add_pairs(OptionTable& table, const Option& option, std::optional<int>& pairs,
               const Rules& rules) {
  // The limit is known only when the rules have been read.
  table.add_unbound(option);
  table.add_check([&pairs, &rules, name = option.name](const Arguments& arguments) {
    const WholeNumber possible{1, static_cast<std::uint64_t>(max_pairs(rules))};
    if (arguments.has(name)) pairs = static_cast<int>(possible(name, arguments.value_of(name)));
  });
}

void add_board_file(OptionTable& table, const std::string& help, std::optional<std::string>& path) {
  table.add_text(file_option("boards", help), path);
  table.add_check([&path](const Arguments& /*arguments*/) {
    if (path && path != "-" && !fs::exists(*path)) throw_system_error("cannot open " + *path);
  });
}

void add_stream(OptionTable& table, StreamArguments& stream, const Rules& rules) {
  BoardOptions& board = stream.options;
  table.exclude("boards", {"family", "rows", "cols", "pairs", "wall-share", "index"});
  table.add_text({"family", "NAME", "which kind of board; see shisen list families"},
                 stream.family);
  table.add({"rows", "R", "rows of every board, up to 1000", "varied, up to 100"}, board.rows,
            any_side);
  table.add({"cols", "C", "columns, likewise"}, board.cols, any_side);
  add_pairs(table, {"pairs", "K", "pairs of tiles", "varied"}, board.pairs, rules);
  table.add({"wall-share", "F", "walls among the cells without a tile, 0 to 1", "varied"},
            board.wall_share, Decimal{0, 1});
  add_seed(table, stream.seed);
  table.add({"index", "I", "only board I of the stream, from 0; with --count, start there"},
            stream.index, WholeNumber{0, endless});
  add_board_file(table, "the boards of a file, instead of random ones", stream.board_file);
}

StreamSpec StreamArguments::spec(const Rules& rules) const {
  return {.family = find_family(family).id(),
          .seed = seed.value_or(draw_seed()),
          .options = options,
          .rules = rules};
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

std::string rules_line(const Rules& rules) {
  return rules == judge_rules ? "" : tr("Rules: {}", describe(rules)) + "\n";
}

void note_rules(const Rules& rules) {
  if (rules != judge_rules) warn(trimmed(rules_line(rules)));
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
