// Says why a solution fails: by the known fault or the looser rule that its answers match, or else
// by experiment.

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "base/translate.hpp"
#include "generators/stages/extremes.hpp"
#include "generators/transform.hpp"
#include "tools/diagnosis/causes.hpp"
#include "tools/runner/faults/catalogue.hpp"

namespace shisen {
namespace {

constexpr int min_matches = 8;
constexpr double min_agreement = 0.99;
constexpr double probing_seconds = 1.5;

// Small boards tell most faults apart, but some need the limits to show at all.
std::vector<Board> probes_for(const Board& failing) {
  if (failing.size().area() > 30) {
    return RecipeSource(LimitBoards(0, judge_rules, outcome_by_oracle)).boards({0, 200});
  }
  Calls boards = small_boards(5, 64, {});
  Random(0, 0).shuffle(boards);
  return boards;
}

// The answers that come within the time, up to the first error.
std::vector<std::string> answers_of(const Submission& submission, std::span<const Board> boards,
                                    double seconds) {
  std::vector<std::string> answers;
  const Stopwatch watch;
  try {
    submission.start({.max_seconds = seconds})->answer(boards, [&](const Reply& reply) {
      if (!reply.error) answers.push_back(reply.text);
      return watch.seconds() < seconds;
    });
  } catch (const Interrupted&) {
    return {};
  }
  return answers;
}

// What a solution answered on many boards, in one process.
struct Survey {
  std::vector<Board> boards;
  Strings given;
  Strings right;
};

Survey survey_of(const Submission& submission, const Failure& failure) {
  Survey survey{probes_for(failure.calls.back())};
  survey.given = answers_of(submission, survey.boards, probing_seconds);
  survey.boards.resize(survey.given.size());
  Oracle oracle;
  for (const Board& board : survey.boards)
    survey.right.push_back(to_string(oracle.decide(board.rows).answer));
  return survey;
}

// The fault whose wrong answers are nearly all the same as the submission's, this failure's too.
std::string match_catalogue(const Survey& survey, const Failure& failure) {
  const auto& [boards, given, right] = survey;
  std::string cause;
  double best = 0;
  for (const Fault& fault : faults()) {
    if (fault.kind != failure.kind) continue;
    const Submission faulty = function_submission("", fault.make);
    const auto on_failure = answers_of(faulty, failure.calls, 60);
    if (on_failure.size() < failure.calls.size() || on_failure.back() != failure.actual) continue;
    const auto known = answers_of(faulty, boards, 60);
    int either_wrong = 0;
    int matches = 0;
    for (std::size_t i = 0; i < known.size() && known.size() == boards.size(); ++i) {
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

std::string match_wrong_answers(const Submission& submission, const Failure& failure) {
  const Survey survey = survey_of(submission, failure);
  const std::string cause = match_catalogue(survey, failure);
  return cause.empty() ? match_looser_rule(survey, failure) : cause;
}

}  // namespace

Calls small_boards(int side, std::uint64_t each, const OracleSetup& setup) {
  Calls boards;
  for (int rows = 1; rows <= side; ++rows) {
    for (int cols = rows == 1 ? 2 : 1; cols <= side; ++cols) {
      const StreamSource mix({"mix", setup.sample_seed + each, {rows, cols}, setup.rules});
      append(boards, mix.boards({0, each}));
    }
  }
  std::ranges::sort(boards, {},
                    [](const Board& board) { return std::pair(board.size().area(), board.rows); });
  return boards;
}

std::vector<Board> boards_like(const Board& board) {
  constexpr std::size_t max_others = 400;
  std::vector<Board> boards{board};
  Random random(0, 0);
  for (Board& other : probes_for(board)) {
    if (boards.size() > 2 * max_others) break;
    boards.push_back(mutated(board, random));
    boards.push_back(std::move(other));
  }
  return boards;
}

std::string find_likely_cause(const Submission& submission, const Failure& failure) {
  const bool repeats_quickly =
      failure.kind != FailureKind::flaky && failure.symptom != FailureKind::timeout;
  if (!repeats_quickly || failure.is_stack_overflow) return {};
  const bool is_one_call = failure.calls.size() == 1;
  std::string cause = is_one_call ? find_blunder(submission, failure) : "";
  if (cause.empty() && failure.symptom == FailureKind::wrong_answer)
    cause = match_wrong_answers(submission, failure);
  return cause.empty() && is_one_call ? find_what_it_needs(submission, failure) : cause;
}

}  // namespace shisen
