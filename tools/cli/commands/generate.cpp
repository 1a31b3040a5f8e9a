#include "base/interrupt.hpp"
#include "crosscheck/referee.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/notation/board_file.hpp"
#include "tools/notation/writer.hpp"
#include "tools/runner/language.hpp"

namespace shisen::cli {
namespace {

using BoardWriter = std::string (*)(const Board&);

Strings notation_names() {
  Strings names{"plain", "jsonl"};
  for (const Language* language : languages()) names.emplace_back(language->name);
  return names;
}

BoardWriter writer_of(std::string_view notation) {
  for (const Language* language : languages()) {
    if (language->name == notation) return language->quote;
  }
  if (notation == "jsonl") return as_json_line;
  return as_plain;
}

struct GenerateArguments : Arguments {
  StreamArguments stream;
  Rules rules;
  std::optional<std::uint64_t> count;
  std::string notation = "plain";

  void declare(OptionTable& table) {
    add_stream(table, stream, rules);
    table.add({"count", "N", "how many boards", "1, or all those of --boards"}, count, any_count);
    table.add({"format", "NAME", join(notation_names(), ", ")}, notation, OneOf{notation_names()});
    table.exclude("json", {"format"});
    add_rules(table, rules);
  }
};

void print_board(const Board& board, BoardWriter write, JsonList& json) {
  if (json) return json.add(board.rows);
  print("{}\n", trimmed(write(board)));
}

Report convert_file(const std::string& path, const GenerateArguments& arguments) {
  BoardFile file(path, arguments.rules, require_right_answer, flush_out);
  const BoardWriter write = writer_of(arguments.notation);
  JsonList json(arguments.json, json_header("generate", arguments.rules), "boards");
  const auto show = [&](const BoardEntry& entry) { print_board(entry.board, write, json); };
  json.fill([&] { file.for_each(show, arguments.count.value_or(endless)); });
  return {};
}

Report generate(const GenerateArguments& arguments) {
  if (const auto& path = arguments.stream.board_file) return convert_file(*path, arguments);
  const StreamSpec spec = arguments.stream.spec(arguments.rules);
  const BoardStream stream = open_stream(spec);
  const std::uint64_t first = arguments.stream.index.value_or(0);
  Json head = json_header("generate", spec.rules, spec.seed);
  head["options"] = shisen::json_of(spec);
  head["options"]["index"] = in_digits(first);
  if (!arguments.stream.seed) warn(fmt::format("seed {}", spec.seed));
  const BoardWriter write = writer_of(arguments.notation);
  JsonList json(arguments.json, head, "boards");
  json.fill([&] {
    for (std::uint64_t i = 0; i < arguments.count.value_or(1); ++i) {
      throw_if_interrupted();
      print_board(stream.at(first + i), write, json);
    }
  });
  return {};
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .summary = "write random boards",
          .details =
              "Board I depends only on the family, the seed, the options and I, on any machine.\n"
              "With --boards, rewrites the boards of a file in another notation.",
          .examples = {"shisen generate --family chain --rows 8 --cols 8 --pairs 6",
                       "shisen generate --seed 7 --count 1000 | shisen solve"},
          .handler = handler_of<GenerateArguments, generate>};
}

}  // namespace shisen::cli
