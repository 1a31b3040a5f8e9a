#include "crosscheck/solve.hpp"

#include "cli/options.hpp"
#include "cli/present/drawing.hpp"
#include "cli/present/page.hpp"
#include "cli/present/playback_json.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_boards_per_page = 100;

Json json_of(const BoardEntry& entry, const SolvedEntry& solved) {
  return {{"board", entry.board.rows},
          {"answer", solved.answer.is_decided() ? Json(solved.text) : Json()},
          {"outcome", name_of(solved.answer.outcome)},
          {"given", or_null(entry.answer)}};
}

void print_answer(const BoardEntry& entry, const SolvedEntry& solved, const Rules& rules,
                  bool explains, JsonList& json) {
  std::optional<Playback> playback;
  if (explains && solved.answer.is_decided()) {
    playback = play_back(entry.board, solved.answer, rules);
  }
  if (json) {
    Json item = json_of(entry, solved);
    if (playback) item.update(playback_json(*playback));
    return json.add(item);
  }
  write_out(solved.text + "\n");
  if (playback) write_out(draw_playback(entry.board, *playback, rules) + "\n");
}

Report solve(const Arguments& arguments) {
  arguments.exclude("clearable", {"solver"});
  const auto page = read_output_path(arguments, "html", page_file);
  const Rules rules = read_rules(arguments);
  const SolveOptions options{rules, read_oracle(arguments),
                             arguments.text("solver").value_or(default_solver_name(rules)),
                             arguments.has("clearable")};
  BoardSolver solver(options);

  Json head = json_header("solve", rules);
  const char* const search = rules.gravity ? "beam" : "pairing";
  head["options"] = {{"solver", options.clearable_only ? search : options.solver}};
  JsonList json(arguments.has("json"), head, "results");
  Json games = Json::array();
  std::uint64_t boards = 0;
  const auto answer = [&](const BoardEntry& entry, const std::string& file) {
    const SolvedEntry solved = solver.solve(entry);
    print_answer(entry, solved, rules, arguments.has("explain"), json);
    if (page && ++boards <= max_boards_per_page) {
      games.push_back(game_of(fmt::format("{}, line {}", file, entry.position.line),
                              Json::array({fact("Answer", solved.text)}), entry.board,
                              solved.answer, rules));
    }
    if (!solved.objection.empty()) {
      warn(fmt::format("{}: line {}: {}", file, entry.position.line, solved.objection));
    }
  };
  // Even after an error, the boards before it get their page.
  const auto write_page = [&] {
    const std::string shown = fmt::format("{} of {}", games.size(), with_commas(boards));
    const Json facts = Json::array({fact("Rules", describe(rules)), fact("Boards shown", shown)});
    if (page && boards > 0) {
      write_replay_page(*page, "Shisen-Sho, move by move", facts, games, rules);
    }
  };
  try {
    json.fill([&] { for_each_board(arguments, answer); },
              [&](bool complete) { return Json{{"verdict", solver.verdict(complete).name()}}; });
  } catch (const std::exception&) {
    write_page();
    throw;
  }
  write_page();
  return {solver.verdict(true)};
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .operands = "[FILE...]",
          .summary = "answer the boards in files, one answer per line",
          .details =
              "Reads boards in any common notation; no FILE, or -, is standard input. Where the\n"
              "input includes an answer and it is wrong, says so and exits 1.",
          .options =
              {{{"solver", "NAME", "see shisen list solvers (default: the fastest exact one)"},
                {"explain", "", "draw the moves, or the stuck pairs and what blocks them"},
                {"clearable", "",
                 "only say CLEARABLE or IMPOSSIBLE; for large boards with four copies or gravity"},
                html_option,
                json_option},
               rules_options(),
               oracle_options()},
          .examples = {"echo 'DBA/C*A/CDB' | shisen solve --explain",
                       "shisen solve boards.txt --solver oracle"},
          .run = solve};
}

}  // namespace shisen::cli
