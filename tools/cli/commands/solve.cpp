#include "tools/check/solve.hpp"

#include "tools/cli/command.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/drawing.hpp"
#include "tools/cli/present/page.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_boards_per_page = 100;

struct SolveArguments : Arguments {
  SolveOptions options;
  bool explains = false;
  std::optional<std::string> page;

  void declare(OptionTable& table) {
    table.allow_operands(0);
    table.add_text({"solver", "NAME", "see shisen list solvers", "the fastest exact one"},
                   options.solver);
    table.add_flag({"explain", "", "draw the moves, or the stuck pairs and what blocks them"},
                   explains);
    table.add_flag(
        {"clearable", "",
         "only say CLEARABLE or IMPOSSIBLE; for large boards with four copies or gravity"},
        options.clearable_only);
    table.exclude("clearable", {"solver"});
    add_html(table, page);
    add_rules(table, options.rules, BoardsFrom::files);
    add_oracle(table, options.oracle);
  }
};

void print_answer(const BoardEntry& entry, const SolvedEntry& solved, const Rules& rules,
                  bool explains, JsonList& json) {
  std::optional<Playback> playback;
  if (explains && solved.answer.is_decided()) {
    playback = play_back(entry.board, solved.answer, rules);
  }
  if (json) {
    Json item{{"board", entry.board.rows},
              {"answer", solved.answer.is_decided() ? Json(solved.text) : Json()},
              {"outcome", name_of(solved.answer.outcome)},
              {"given", or_null(entry.answer)}};
    if (playback) item.update(playback_json(*playback));
    return json.add(item);
  }
  write_out(solved.text + "\n");
  if (playback) write_out(draw_playback(entry.board, *playback, rules) + "\n");
}

Report solve(const SolveArguments& arguments) {
  const auto& page = arguments.page;
  const Rules& rules = arguments.options.rules;
  BoardSolver solver(arguments.options);
  note_rules(rules);

  Json head = json_header("solve", rules);
  head["options"] = {{"solver", solver.name()}};
  JsonList json(arguments.json, head, "results");
  Json games = Json::array();
  std::uint64_t boards = 0;
  const auto answer = [&](const BoardEntry& entry, const std::string& file) {
    const SolvedEntry solved = solver.solve(entry);
    print_answer(entry, solved, rules, arguments.explains, json);
    if (page && ++boards <= max_boards_per_page) {
      games.push_back(game_of(fmt::format("{}, line {}", file, entry.position.line),
                              Json::array({fact("Answer", solved.text)}), entry.board,
                              solved.answer, rules));
    }
    if (!solved.objection.empty()) {
      warn(fmt::format("{}: line {}: {}", file, entry.position.line, solved.objection));
    }
  };
  const auto answer_files = [&] {
    for (const std::string& path : files_or_input(arguments.operands)) {
      BoardFile file(path, rules, accept_any_answer, flush_out);
      file.for_each([&](const BoardEntry& entry) { answer(entry, file.name()); });
    }
  };
  // Even after an error, the boards before it get their page.
  const auto report_of = [&](bool is_whole) {
    const std::string shown = fmt::format("{} of {}", games.size(), with_commas(boards));
    const Json facts = Json::array({fact("Rules", describe(rules)), fact("Boards shown", shown)});
    const Json data{{"title", "Shisen-Sho, move by move"}, {"facts", facts}, {"games", games}};
    Report report{.verdict = solver.verdict(is_whole), .is_whole = is_whole};
    if (boards > 0) report.add_file(page, page_file, [=] { return replay_page(data, rules); });
    return report;
  };
  try {
    json.fill(answer_files,
              [&](bool complete) { return Json{{"verdict", solver.verdict(complete).name()}}; });
  } catch (const std::exception&) {
    deliver(report_of(false), false);
    throw;
  }
  return report_of(true);
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .operands = "[FILE...]",
          .summary = "answer the boards in files, one answer per line",
          .details =
              "Reads boards in any common notation; no FILE, or -, is standard input. Where the\n"
              "input includes an answer and it is wrong, says so and exits 1.",
          .examples = {"echo 'DBA/C*A/CDB' | shisen solve --explain",
                       "shisen solve boards.txt --solver oracle"},
          .handler = handler_of<SolveArguments, solve>};
}

}  // namespace shisen::cli
