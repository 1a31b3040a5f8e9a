#include "crosscheck/diagnosis/likely_cause.hpp"

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "base/translate.hpp"
#include "crosscheck/check/stage_boards.hpp"
#include "crosscheck/diagnosis/experiments.hpp"
#include "generators/mutate.hpp"
#include "harness/faults/catalogue.hpp"

namespace shisen {
namespace {

constexpr int min_matches = 8;
constexpr double min_agreement = 0.99;
constexpr double probing_seconds = 1.5;

// Small boards tell most faults apart, but some need the limits to show at all.
std::vector<Board> probes_for(const Board& failing) {
  if (failing.size().area() > 30) return LimitBoards(0, judge_rules).boards({0, 200});
  std::vector<Board> boards;
  for (int i = 0; i < 16; ++i) {
    const StreamSource mix({.family = "mix@1", .options = {.rows = 2 + i / 4, .cols = 2 + i % 4}});
    std::ranges::move(mix.boards({0, 100}), std::back_inserter(boards));
  }
  Random(0, 0).shuffle(boards);
  return boards;
}

// As many as come in time, and before any error.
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

// The fault whose wrong answers are nearly all the same as the submission's, this failure's too.
std::string match_catalogue(const Submission& submission, const Failure& failure) {
  std::vector<Board> boards = probes_for(failure.calls.back());
  const std::vector<std::string> given = answers_of(submission, boards, probing_seconds);
  boards.resize(given.size());
  Oracle oracle;
  std::vector<std::string> right;
  right.reserve(boards.size());
  for (const Board& board : boards) right.push_back(to_string(oracle.judge(board.rows).answer));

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
    cause = tr("it {} (like the fault {}: the same wrong answer on {} of {})",
               translated(fault.mistake), fault.name, matches, counted(either_wrong, "board"));
  }
  return cause;
}

}  // namespace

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
  if (failure.kind == FailureKind::flaky || failure.symptom == FailureKind::timeout ||
      failure.is_stack_overflow)
    return {};
  std::string cause =
      failure.symptom == FailureKind::wrong_answer ? match_catalogue(submission, failure) : "";
  return cause.empty() && failure.calls.size() == 1 ? cause_by_experiment(submission, failure)
                                                    : cause;
}

}  // namespace shisen
