#include "crosscheck/check/guided.hpp"

#include <bit>

#include "crosscheck/diagnosis/trace.hpp"
#include "generators/mutate.hpp"
#include "harness/debugger.hpp"

namespace shisen {
namespace {

constexpr std::size_t boards_per_session = 250;
// A board that takes longer would slow the whole search down, so it is stopped and not kept.
constexpr int max_milliseconds = 100;

}  // namespace

GuidedSearch::GuidedSearch(const Submission& usual_build, const Submission& debug_build,
                           const Judge& judge, std::vector<Board> seeds)
    : usual_(usual_build, judge),
      replayer_(traced(debug_build, max_milliseconds), judge),
      random_(judge.sample_seed, 0),
      seeds_(std::move(seeds)),
      kept_{seeds_[0]} {}

std::vector<Board> GuidedSearch::next_boards() {
  std::vector<Board> boards = std::exchange(seeds_, {});
  while (boards.size() < boards_per_session) {
    boards.push_back(mutated(kept_[random_.below(std::ssize(kept_))], random_));
  }
  return boards;
}

bool GuidedSearch::is_news(const Reply& reply) {
  const std::size_t known = seen_.size();
  for (const auto& [place, count] : trace_of(reply)) {
    seen_.emplace(place, std::bit_width(static_cast<unsigned>(count)));
  }
  return seen_.size() > known;
}

std::optional<FailedCall> GuidedSearch::run(const std::vector<Board>& boards) {
  const std::vector<Probe> probes = replayer_.try_each(boards, HUGE_VAL, slow_seconds);
  for (std::size_t call = 0; call < probes.size(); ++call) {
    const auto& [expected, reply] = probes[call];
    const auto symptom = reply.failure_against(expected);
    // The debug build is never blamed for being slow, so the usual one decides those boards.
    const bool was_stopped = symptom == FailureKind::exit && !reply.trace.empty();
    if (symptom && ((is_undefined(*symptom) && !was_stopped) || usual_.run({&boards[call], 1}))) {
      return FailedCall{call, *symptom, expected, reply};
    }
    if (!symptom && is_news(reply)) kept_.push_back(boards[call]);
  }
  return std::nullopt;
}

}  // namespace shisen
