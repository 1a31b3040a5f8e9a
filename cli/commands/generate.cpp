#include <array>

#include "base/interrupt.hpp"
#include "board/notation/writer.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/present/json.hpp"
#include "cli/terminal.hpp"
#include "crosscheck/source.hpp"

namespace shisen::cli {
namespace {

Notation read_notation(const Arguments& arguments) {
  constexpr std::array<std::string_view, 5> names{"plain", "jsonl", "cpp", "java", "python"};
  constexpr std::array notations{Notation::plain, Notation::jsonl, Notation::cpp, Notation::java,
                                 Notation::python};
  return notations[arguments.choice("format", names).value_or(0)];
}

using NextBoard = std::function<std::optional<Board>()>;

void write_boards(const NextBoard& next, std::uint64_t count, const Json& head,
                  const Arguments& arguments) {
  const Notation notation = read_notation(arguments);
  std::optional<JsonList> json;
  if (arguments.has("json")) json.emplace(head, "boards");
  closing_on_error(json, [&] {
    for (std::optional<Board> board; count-- > 0 && (board = next());) {
      throw_if_interrupted();
      if (json) {
        json->add(board->rows);
      } else {
        write_out(write_board(*board, notation) + "\n");
      }
    }
  });
  if (json) json->close();
}

ExitCode run_generate(const Arguments& arguments) {
  arguments.exclude("json", {"format"});
  const auto count = arguments.whole("count", 1, endless);
  if (const auto path = read_boards_path(arguments)) {
    BoardFile file(*path, read_rules(arguments));
    const NextBoard next = [&] {
      auto entry = file.next();
      return entry ? std::optional(std::move(entry->board)) : std::nullopt;
    };
    write_boards(next, count.value_or(endless), json_header("generate", read_rules(arguments)),
                 arguments);
    return ExitCode::ok;
  }

  const StreamSpec spec = read_stream(arguments);
  const BoardStream stream = open_stream(spec);
  std::uint64_t index = read_index(arguments).value_or(0);
  Json head = json_header("generate", spec.rules, spec.seed);
  head["options"] = json_of(spec);
  head["options"]["index"] = std::to_string(index);
  if (!arguments.has("seed")) warn(fmt::format("seed {}", spec.seed));
  write_boards([&] { return stream.at(index++).board; }, count.value_or(1), head, arguments);
  return ExitCode::ok;
}

}  // namespace

Command generate_command() {
  return {"generate",
          "",
          "write random boards",
          "Board I depends only on the family, the seed, the options and I, on any machine.\n"
          "With --boards, rewrites the boards of a file in another notation.",
          {stream_options(),
           {{"count", "N", "how many boards (default: 1)"},
            {"format", "NAME", "plain, jsonl, cpp, java or python (default: plain)"},
            json_option},
           rules_options()},
          {"shisen generate --family chain --rows 8 --cols 8 --pairs 6",
           "shisen generate --seed 7 --count 1000 | shisen solve"},
          run_generate};
}

}  // namespace shisen::cli
