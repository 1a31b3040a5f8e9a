#include "base/interrupt.hpp"
#include "board/notation/board_file.hpp"
#include "cli/options.hpp"

namespace shisen::cli {
namespace {

auto read_format(const Arguments& arguments) {
  std::vector<std::string_view> names{"plain", "jsonl"};
  std::vector<std::string (*)(const Board&)> writers{as_plain, as_json_line};
  for (const Language* language : languages()) {
    names.push_back(language->name);
    writers.push_back(language->quote);
  }
  return writers[arguments.choice("format", names).value_or(0)];
}

void write_boards(const std::function<std::optional<Board>()>& next, std::uint64_t count,
                  const Json& head, const Arguments& arguments) {
  const auto write = read_format(arguments);
  JsonList json(arguments.has("json"), head, "boards");
  json.fill([&] {
    for (std::optional<Board> board; count-- > 0 && (board = next());) {
      throw_if_interrupted();
      if (json) {
        json.add(board->rows);
      } else {
        print("{}\n", trimmed(write(*board)));
      }
    }
  });
}

Report generate(const Arguments& arguments) {
  arguments.exclude("json", {"format"});
  const auto count = arguments.whole("count", 1, endless);
  const StreamSpec spec = read_stream(arguments);
  if (const auto path = read_boards_path(arguments)) {
    BoardFile file(*path, spec.rules, flush_out);
    const auto next = [&] {
      auto entry = file.next();
      return entry ? std::optional(std::move(entry->board)) : std::nullopt;
    };
    write_boards(next, count.value_or(endless), json_header("generate", spec.rules), arguments);
    return {};
  }
  const BoardStream stream = open_stream(spec);
  std::uint64_t index = arguments.whole("index", 0, endless).value_or(0);
  Json head = json_header("generate", spec.rules, spec.seed);
  head["options"] = shisen::json_of(spec);
  head["options"]["index"] = in_digits(index);
  if (!arguments.has("seed")) warn(fmt::format("seed {}", spec.seed));
  write_boards([&] { return stream.at(index++); }, count.value_or(1), head, arguments);
  return {};
}

}  // namespace

Command generate_command() {
  static const std::string formats =
      "plain (the default), jsonl, " + join(languages(), ", ", &Language::name);
  return {.name = "generate",
          .summary = "write random boards",
          .details =
              "Board I depends only on the family, the seed, the options and I, on any machine.\n"
              "With --boards, rewrites the boards of a file in another notation.",
          .options = {stream_options(),
                      {{"count", "N", "how many boards (default: 1)"},
                       {"format", "NAME", formats},
                       json_option},
                      rules_options()},
          .examples = {"shisen generate --family chain --rows 8 --cols 8 --pairs 6",
                       "shisen generate --seed 7 --count 1000 | shisen solve"},
          .run = generate};
}

}  // namespace shisen::cli
