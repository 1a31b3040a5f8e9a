#include "crosscheck/replayer.hpp"

#include "base/clock.hpp"
#include "base/interrupt.hpp"

namespace shisen {

std::optional<FailedCall> Replayer::run(std::span<const Board> calls, double max_seconds) {
  throw_if_interrupted();
  return run_in(*subject_.start({.max_seconds = max_seconds}), calls);
}

std::optional<FailedCall> Replayer::run_in(Session& session, std::span<const Board> calls) {
  std::optional<FailedCall> failed;
  std::size_t call = 0;
  session.answer(calls, [&](const Reply& reply) {
    Answer expected = oracle_.decide(calls[call].rows, rules_, Effort::thorough).answer;
    if (const auto symptom = reply.failure_against(expected)) {
      failed = {call, *symptom, std::move(expected), reply};
    }
    ++call;
    return !failed;
  });
  return failed;
}

std::vector<Probe> Replayer::try_each(std::span<const Board> boards, double seconds,
                                      double max_seconds) {
  std::vector<Probe> probes;
  const Stopwatch watch;
  const ReplyHandler keep = [&](const Reply& reply) {
    probes.push_back({oracle_.decide(boards[probes.size()].rows, rules_).answer, reply});
    return watch.seconds() < seconds;
  };
  while (probes.size() < boards.size() && watch.seconds() < seconds) {
    throw_if_interrupted();
    subject_.start({.max_seconds = max_seconds})->answer(boards.subspan(probes.size()), keep);
  }
  return probes;
}

double Replayer::short_seconds() const { return 0.03 + subject_.warm_up_seconds / 3; }

}  // namespace shisen
