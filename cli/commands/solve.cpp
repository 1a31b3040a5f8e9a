#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/options/outputs.hpp"
#include "cli/present/drawing.hpp"
#include "cli/present/page.hpp"
#include "cli/terminal.hpp"
#include "harness/built_in.hpp"
#include "study/deals.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_boards_per_page = 100;

std::function<Solved(const Rows&)> read_solver(const std::string& name,
                                               const Arguments& arguments) {
  auto solve = find_solve_function(name, read_rules(arguments), read_oracle(arguments));
  if (!solve) {
    throw UsageError(
        fmt::format("--solver: there is no {}; see shisen list solvers", in_quotes(name)));
  }
  return solve;
}

// Some order that clears the board, which need not be the alphabetically first.
Solved solve_by_pairing(const Rows& rows, const Rules& rules, std::uint64_t budget) {
  const Board board{rows};
  const Clearing clearing = find_checked_clearing(board, rules, budget);
  Answer answer{clearing.outcome};
  for (const Move move : clearing.moves) answer.order += board[move.from];
  return {answer};
}

class Solving {
 public:
  explicit Solving(const Arguments& arguments)
      : rules_(read_rules(arguments)),
        explains_(arguments.has("explain")),
        verdicts_only_(arguments.has("clearable")),
        page_(read_output_path(arguments, "html")) {
    const std::string name =
        arguments.text("solver").value_or(std::string(default_solver_name(rules_)));
    arguments.exclude("clearable", {"solver"});
    solve_ = read_solver(name, arguments);
    if (verdicts_only_) {
      solve_ = [rules = rules_, budget = read_oracle(arguments).node_budget](const Rows& rows) {
        return solve_by_pairing(rows, rules, budget.value_or(default_pairing_nodes));
      };
    }
    if (!arguments.has("json")) return;
    Json head = json_header("solve", rules_);
    head["options"] = {{"solver", verdicts_only_ ? "pairing" : name}};
    json_.emplace(head, "results");
  }

  void solve(const BoardEntry& entry, const std::string& file) {
    const Answer answer = solve_(entry.board.rows).answer;
    if (json_) {
      json_->add(describe_as_json(entry, answer));
    } else {
      write_out(describe_as_text(entry.board, answer));
    }
    if (page_ && ++boards_ <= max_boards_per_page) {
      games_.push_back(game_of(fmt::format("{}, line {}", file, entry.position.line),
                               Json::array({fact("Answer", text_of(answer))}), entry.board, answer,
                               rules_));
    }
    undecided_ = undecided_ || !answer.is_decided();
    if (entry.answer && contradicts(*entry.answer, answer)) {
      contradicted_ = true;
      warn(fmt::format("{}: line {}: the answer given there, {}, is wrong; the right one is {}",
                       file, entry.position.line, in_quotes(*entry.answer), text_of(answer)));
    }
  }

  // Closes the JSON even after an error, so that the answers before it can be read.
  ExitCode finish(const std::optional<std::string>& error = std::nullopt) {
    const std::string_view otherwise = undecided_ || error ? "incomplete" : "pass";
    Json tail{{"verdict", contradicted_ ? "fail" : otherwise}};
    if (error) tail["error"] = *error;
    if (json_) json_->close(tail);
    if (page_ && !games_.empty()) {
      const std::string shown = fmt::format("{} of {}", games_.size(), with_commas(boards_));
      write_replay_page(*page_, "Shisen-Sho, move by move",
                        Json::array({fact("Rules", describe(rules_)), fact("Boards shown", shown)}),
                        games_, rules_);
    }
    if (contradicted_) return ExitCode::finding;
    return undecided_ ? ExitCode::incomplete : ExitCode::ok;
  }

 private:
  std::string_view text_of(const Answer& answer) const {
    return verdicts_only_ && answer.is_cleared() ? "CLEARABLE" : answer.text();
  }

  bool contradicts(const std::string& given, const Answer& answer) const {
    if (verdicts_only_ && answer.is_cleared()) return given == impossible_text;
    return answer.is_decided() && given != answer.text();
  }

  std::string describe_as_text(const Board& board, const Answer& answer) const {
    std::string line = std::string(text_of(answer)) + "\n";
    if (!explains_ || !answer.is_decided()) return line;
    return line + draw_playback(board, play_back(board, answer, rules_), rules_) + "\n";
  }

  Json describe_as_json(const BoardEntry& entry, const Answer& answer) const {
    constexpr std::array outcomes{"cleared", "impossible", "undecided"};
    Json json{{"board", entry.board.rows},
              {"answer", answer.is_decided() ? Json(text_of(answer)) : Json()},
              {"outcome", outcomes[static_cast<std::size_t>(answer.outcome)]},
              {"given", or_null(entry.answer)}};
    if (explains_ && answer.is_decided()) {
      json.update(json_of(play_back(entry.board, answer, rules_)));
    }
    return json;
  }

  Rules rules_;
  bool explains_;
  bool verdicts_only_;
  std::optional<std::string> page_;
  Json games_ = Json::array();
  std::uint64_t boards_ = 0;
  std::function<Solved(const Rows&)> solve_;
  std::optional<JsonList> json_;
  bool contradicted_ = false;
  bool undecided_ = false;
};

ExitCode run_solve(const Arguments& arguments) {
  Solving solving(arguments);
  try {
    for_each_board(
        arguments.operands(), read_rules(arguments),
        [&](const BoardEntry& entry, const std::string& file) { solving.solve(entry, file); });
  } catch (const std::exception& error) {
    solving.finish(error.what());
    throw;
  }
  return solving.finish();
}

}  // namespace

Command solve_command() {
  return {
      "solve",
      "[FILE...]",
      "answer the boards in files, one answer a line",
      "Reads boards in any common notation; no FILE, or -, is standard input. Where the input\n"
      "carries an answer and it is wrong, says so and exits 1.",
      {{{"solver", "NAME", "see shisen list solvers (default: the fastest exact one)"},
        {"explain", "", "draw the moves, or the stuck pairs and what blocks them"},
        {"clearable", "", "only say CLEARABLE or IMPOSSIBLE; for large boards with four copies"},
        html_option,
        json_option},
       rules_options(),
       oracle_options()},
      {"echo 'DBA/C*A/CDB' | shisen solve --explain", "shisen solve boards.txt --solver oracle"},
      run_solve};
}

}  // namespace shisen::cli
