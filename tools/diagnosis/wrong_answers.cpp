// Finds the known fault, or the looser rule, that explains the wrong answers of a solution.

#include "base/clock.hpp"
#include "base/translate.hpp"
#include "bruteforce/playback.hpp"
#include "generators/stages/extremes.hpp"
#include "tools/diagnosis/causes.hpp"
#include "tools/runner/faults/catalogue.hpp"

namespace shisen {
namespace {

constexpr int min_matches = 8;
constexpr double min_agreement = 0.99;
constexpr double probing_seconds = 1.5;

// The answers that come within the time, up to the first error.
Strings answers_of(const Subject& subject, std::span<const Board> boards,
                   double seconds = HUGE_VAL) {
  Strings answers;
  const Stopwatch watch;
  subject.start({.max_seconds = seconds})->answer(boards, [&](const Reply& reply) {
    if (!reply.error) answers.push_back(reply.text);
    return watch.seconds() < seconds;
  });
  return answers;
}

// What a solution answered on many boards, in one process.
struct Survey {
  std::vector<Board> boards;
  Strings given;
  Strings right;
};

// The fault whose wrong answers are nearly all the same as the submission's, this failure's too.
std::string match_catalogue(const Survey& survey, const Failure& failure) {
  const auto& [boards, given, right] = survey;
  std::string cause;
  double best = 0;
  for (const Fault& fault : faults()) {
    if (fault.kind != failure.kind) continue;
    const Subject faulty = function_subject("", fault.make);
    const auto on_failure = answers_of(faulty, failure.calls);
    if (on_failure.size() < failure.calls.size() || on_failure.back() != failure.actual) continue;
    const auto known = answers_of(faulty, boards);
    if (known.size() < boards.size()) continue;
    int either_wrong = 0;
    int matches = 0;
    for (std::size_t i = 0; i < known.size(); ++i) {
      if (given[i] != right[i] || known[i] != right[i]) ++either_wrong;
      if (given[i] != right[i] && given[i] == known[i]) ++matches;
    }
    const double agreement = matches < min_matches ? 0 : double(matches) / either_wrong;
    if (agreement < min_agreement || agreement <= best) continue;
    best = agreement;
    cause = tr("it {} (like the fault {})", translated(fault.mistake), fault.name);
  }
  return cause;
}

// A looser rule under which every wrong answer, this failure's too, would be a way to play.
std::string match_looser_rule(const Survey& survey, const Failure& failure) {
  const auto explains_all = [&](const auto& can_play_loosely) {
    const auto explains = [&](const Board& board, const std::string& order) {
      return !can_play(board, order, judge_rules) && can_play_loosely(board, order);
    };
    int wrong = 0;
    for (std::size_t i = 0; i < survey.boards.size(); ++i) {
      if (survey.given[i] == survey.right[i]) continue;
      if (!explains(survey.boards[i], survey.given[i])) return false;
      ++wrong;
    }
    return wrong >= min_matches && explains(failure.calls.back(), failure.actual.value_or(""));
  };
  const auto with_two_bends = [](const Board& board, const std::string& order) {
    return can_play(board, order, {.bends = 2});
  };
  const auto without_walls = [](const Board& board, const std::string& order) {
    return can_play(with_replaced(board, wall_cell, empty_cell), order, judge_rules);
  };
  if (explains_all(with_two_bends)) return tr("it allows a second bend on some routes");
  return explains_all(without_walls) ? tr("it lets some routes pass through a wall") : "";
}

}  // namespace

std::string match_wrong_answers(const Submission& submission, const Failure& failure) {
  Survey survey{probes_for(failure.calls.back())};
  survey.given = answers_of(submission, survey.boards, probing_seconds);
  survey.boards.resize(survey.given.size());
  Oracle oracle;
  for (const Board& board : survey.boards)
    survey.right.push_back(to_string(oracle.decide(board.rows).answer));
  const std::string cause = match_catalogue(survey, failure);
  return cause.empty() ? match_looser_rule(survey, failure) : cause;
}

Calls small_boards(int side, std::uint64_t each, const OracleSetup& setup) {
  Calls boards;
  for (int rows = 1; rows <= side; ++rows) {
    for (int cols = rows == 1 ? 2 : 1; cols <= side; ++cols) {
      const Source mix =
          stream_source({"mix", setup.sample_seed + each, {rows, cols}, setup.rules});
      append(boards, mix.boards({0, each}));
    }
  }
  std::ranges::sort(boards, {},
                    [](const Board& board) { return std::pair(board.size().area(), board.rows); });
  return boards;
}

// Small boards tell most faults apart, but some need the limits to show at all.
Calls probes_for(const Board& failing) {
  if (failing.size().area() > 30) {
    return recipe_source(LimitBoards(0, judge_rules, outcome_by_oracle)).boards({0, 200});
  }
  Calls boards = small_boards(5, 64, {});
  Random(0, 0).shuffle(boards);
  return boards;
}

}  // namespace shisen
