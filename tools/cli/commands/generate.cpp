#include "base/interrupt.hpp"
#include "crosscheck/referee.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/notation/board_file.hpp"
#include "tools/notation/writer.hpp"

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
    add_json(table, json);
    table.exclude("json", {"format"});
    add_rules(table, rules);
  }
};

void write_boards(const std::function<std::optional<Board>()>& next, std::uint64_t count,
                  const Json& head, const GenerateArguments& arguments) {
  const BoardWriter write = writer_of(arguments.notation);
  JsonList json(arguments.json, head, "boards");
  json.fill([&] {
    for (std::uint64_t written = 0; written < count; ++written) {
      const std::optional<Board> board = next();
      if (!board) break;
      throw_if_interrupted();
      if (json) {
        json.add(board->rows);
      } else {
        print("{}\n", trimmed(write(*board)));
      }
    }
  });
}

Report generate(const GenerateArguments& arguments) {
  const auto& count = arguments.count;
  const StreamSpec spec = arguments.stream.spec(arguments.rules);
  if (const auto& path = arguments.stream.board_file) {
    BoardFile file(*path, spec.rules, require_right_answer, flush_out);
    const auto next = [&] {
      auto entry = file.next();
      return entry ? std::optional(std::move(entry->board)) : std::nullopt;
    };
    write_boards(next, count.value_or(endless), json_header("generate", spec.rules), arguments);
    return {};
  }
  const BoardStream stream = open_stream(spec);
  std::uint64_t index = arguments.stream.index.value_or(0);
  Json head = json_header("generate", spec.rules, spec.seed);
  head["options"] = shisen::json_of(spec);
  head["options"]["index"] = in_digits(index);
  if (!arguments.stream.seed) warn(fmt::format("seed {}", spec.seed));
  write_boards([&] { return stream.at(index++); }, count.value_or(1), head, arguments);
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
