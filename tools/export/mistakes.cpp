#include "tools/export/mistakes.hpp"

namespace shisen {
namespace {

std::vector<Fault> misread_rules(const Rules& rules) {
  std::vector<Fault> mistakes;
  const auto add = [&](const char* name, const char* behaviour, std::string_view solver,
                       const Rules& its_rules) {
    const auto make = [=] {
      return [solve = find_solve_function(solver, its_rules)](const Rows& rows) {
        return to_string(solve(rows).answer);
      };
    };
    mistakes.push_back({name, behaviour, make});
  };
  // The oracle, with one rule changed.
  const auto misread = [&](const char* name, const char* behaviour, auto Rules::* rule,
                           auto value) {
    Rules other = rules;
    other.*rule = value;
    add(name, behaviour, oracle_name, other);
  };
  const int bends = rules.bends;
  if (bends < 2) misread("more-bends", "allows one bend too many", &Rules::bends, bends + 1);
  if (bends > 0) misread("fewer-bends", "allows one bend too few", &Rules::bends, bends - 1);
  if (bends == 2) {
    misread("ring", "is wrong about paths outside the board", &Rules::ring, !rules.ring);
  }
  if (rules.gravity) misread("no-gravity", "does not let the tiles fall", &Rules::gravity, false);
  if (!greedy_is_exact(rules)) add("greedy", "never takes a move back", "greedy", rules);
  return mistakes;
}

}  // namespace

std::vector<Fault> known_mistakes(const Rules& rules) {
  if (!is_the_judges_game(rules)) return misread_rules(rules);
  std::vector<Fault> mistakes(faults().begin(), faults().end());
  append(mistakes, route_mistakes());
  return mistakes;
}

bool fails_on(const AnswerFunction& solve, const Board& board, std::string_view answer) {
  try {
    const std::string given = solve(board.rows);
    return given != answer && given != Answer::undecided().text();
  } catch (const std::exception&) {
    return true;
  }
}

}  // namespace shisen
