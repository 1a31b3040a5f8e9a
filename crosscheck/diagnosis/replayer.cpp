#include "crosscheck/diagnosis/replayer.hpp"

#include "base/interrupt.hpp"

namespace shisen {

std::optional<FailedCall> Replayer::run(std::span<const Board> calls, double time_scale) {
  throw_if_interrupted();
  std::optional<FailedCall> failed;
  std::size_t call = 0;
  submission_->start({.time_scale = time_scale})->answer(calls, [&](const Reply& reply) {
    Answer expected = oracle_.judge(calls[call].rows, rules_, Effort::thorough).answer;
    if (const auto symptom = reply.failure_against(expected)) {
      failed = {call, *symptom, std::move(expected), reply};
    }
    ++call;
    return !failed;
  });
  return failed;
}

}  // namespace shisen
