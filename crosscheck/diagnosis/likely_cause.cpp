#include "crosscheck/diagnosis/likely_cause.hpp"

#include "base/clock.hpp"
#include "crosscheck/check/stage_boards.hpp"

namespace shisen {
namespace {

constexpr int min_matches = 8;
constexpr double min_agreement = 0.9;
constexpr double probing_seconds = 1.5;

// Small boards tell most faults apart, but some need the limits to show at all.
std::vector<Board> probes_for(const Failure& failure) {
  Batch batch;
  if (failure.calls.back().size().area() > 30) {
    batch.resize(200);
    LimitBoards(0, judge_rules).fill(0, batch);
  } else {
    for (int i = 0; i < 16; ++i) {
      const BoardStream stream = open_stream({.options = {.rows = 2 + i / 4, .cols = 2 + i % 4}});
      for (int index = 0; index < 100; ++index) batch.boards.push_back(stream.at(index).board);
    }
    Random(0, 0).shuffle(batch.boards);
  }
  return std::move(batch.boards);
}

// As many as come in time, and before any error.
std::vector<std::string> answers_of(const Submission& submission, std::span<const Board> boards,
                                    double seconds) {
  std::vector<std::string> answers;
  const Stopwatch watch;
  submission.start({})->answer(boards, [&](const Reply& reply) {
    if (!reply.error) answers.push_back(reply.text);
    return watch.seconds() < seconds;
  });
  return answers;
}

}  // namespace

std::optional<LikelyCause> find_likely_cause(const Submission& submission, const Failure& failure) {
  if (failure.symptom != FailureKind::wrong_answer || failure.kind == FailureKind::flaky) {
    return std::nullopt;
  }
  std::vector<Board> boards = probes_for(failure);
  const std::vector<std::string> given = answers_of(submission, boards, probing_seconds);
  boards.resize(given.size());
  Oracle oracle;
  std::vector<std::string> right;
  right.reserve(boards.size());
  for (const Board& board : boards) right.push_back(to_string(oracle.judge(board.rows).answer));

  std::optional<LikelyCause> best;
  const auto agreement = [](const LikelyCause& cause) {
    return double(cause.matches) / cause.boards;
  };
  for (const Fault& fault : faults()) {
    if (fault.kind != failure.kind) continue;
    const auto known = answers_of(function_submission("", fault.make), boards, 60);
    LikelyCause cause{&fault};
    for (std::size_t i = 0; i < known.size() && known.size() == boards.size(); ++i) {
      cause.boards += given[i] != right[i] || known[i] != right[i] ? 1 : 0;
      cause.matches += given[i] != right[i] && given[i] == known[i] ? 1 : 0;
    }
    if (cause.matches < min_matches || agreement(cause) < min_agreement) continue;
    if (!best || agreement(cause) > agreement(*best)) best = cause;
  }
  return best;
}

}  // namespace shisen
