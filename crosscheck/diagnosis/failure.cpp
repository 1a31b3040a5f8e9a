#include "crosscheck/diagnosis/failure.hpp"

#include <fmt/format.h>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "crosscheck/diagnosis/mistake.hpp"
#include "crosscheck/diagnosis/shrinker.hpp"

namespace shisen {
namespace {

constexpr ShrinkLimits usual_limits{.seconds = 15};
// Each try of a time-out costs the whole limit, so tries get a short one, and the result is
// checked.
constexpr ShrinkLimits timeout_limits{.seconds = 6, .patience = 0.05};
// The most cells of earlier calls to hold in memory.
constexpr std::uint64_t history_cells = 64 << 20;

struct Case {
  Calls calls;
  Lapse lapse;
};

// Whether the calls fail in the same way every time. Many tries tell a flake from a fault, but a
// slow solution gets no more than a second's worth.
std::optional<Lapse> confirm(Retrial& retrial, const Calls& calls, FailureKind symptom) {
  const Stopwatch watch;
  std::optional<Lapse> lapse;
  for (int tries = 0; tries < 12 && (tries == 0 || watch.seconds() < 1); ++tries) {
    lapse = retrial.run(calls);
    if (!lapse || lapse->call + 1 != calls.size() || lapse->symptom != symptom) return std::nullopt;
  }
  return lapse;
}

// The board alone, and failing that, with ever more of the calls before it.
std::optional<Case> reproduce(Retrial& retrial, const Sighting& sighting, const Source& source) {
  const std::uint64_t longest =
      std::min(sighting.calls.count, history_cells / sighting.board.size().area());
  for (std::uint64_t length = 1;; length = std::min(2 * length, longest)) {
    Batch batch;
    batch.resize(length);
    source.fill(sighting.calls.end() - length, batch);
    if (const auto lapse = retrial.run(batch.boards)) {
      batch.boards.resize(lapse->call + 1);
      const bool sure = lapse->symptom == FailureKind::timeout && length == 1;
      if (sure || confirm(retrial, batch.boards, lapse->symptom)) return Case{batch.boards, *lapse};
    }
    if (length == longest) return std::nullopt;
  }
}

// The simplest stage that still fails under the full time limit, stepping back ever faster.
Case shrunk(Retrial& retrial, const Case& found) {
  const FailureKind symptom = found.lapse.symptom;
  const std::vector<Calls> stages =
      shrink(retrial, found.calls, symptom,
             symptom == FailureKind::timeout ? timeout_limits : usual_limits);
  for (std::size_t back = 1; back < stages.size(); back += (back + 1) / 2) {
    const Calls& calls = stages[stages.size() - back];
    if (const auto lapse = confirm(retrial, calls, symptom)) return {calls, *lapse};
  }
  return found;
}

void describe(Failure& failure, const Case& found, const Rules& rules) {
  const Lapse& lapse = found.lapse;
  failure.kind = failure.symptom = lapse.symptom;
  failure.calls = found.calls;
  failure.expected = lapse.expected;
  failure.actual = lapse.reply.mishap ? std::nullopt : std::optional(lapse.reply.text);
  failure.message = lapse.reply.mishap
                        ? lapse.reply.text
                        : name_mistake(found.calls.back(), lapse.expected, lapse.reply.text, rules);
  if (found.calls.size() == 1) return;
  failure.kind = FailureKind::state_leak;
  failure.message = fmt::format("the last board fails only after {} in the same process: {}",
                                counted(found.calls.size() - 1, "earlier call"), failure.message);
}

}  // namespace

Failure as_seen(const Sighting& sighting, const Rules& rules) {
  Failure failure{.solution = sighting.contestant->name,
                  .language = sighting.contestant->language,
                  .first_seen = sighting.board,
                  .index = sighting.index()};
  const Lapse lapse{0, sighting.reply.mishap.value_or(FailureKind::wrong_answer), sighting.expected,
                    sighting.reply};
  describe(failure, {{sighting.board}, lapse}, rules);
  return failure;
}

Failure diagnose(const Sighting& sighting, const Source& source, const Court& court) {
  Failure failure = as_seen(sighting, court.rules);
  Retrial retrial(*sighting.contestant, court);
  try {
    const std::optional<Case> found = reproduce(retrial, sighting, source);
    if (!found) {
      failure.kind = FailureKind::flaky;
      failure.message = "it failed once, but not reliably when the same calls were made again: " +
                        failure.message;
      return failure;
    }
    describe(failure, *found, court.rules);
    describe(failure, shrunk(retrial, *found), court.rules);
  } catch (const Interrupted&) {
    return failure;
  }
  return failure;
}

}  // namespace shisen
