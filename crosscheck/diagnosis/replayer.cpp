#include "crosscheck/diagnosis/replayer.hpp"

#include "base/interrupt.hpp"

namespace shisen {

std::optional<Lapse> Retrial::run(std::span<const Board> calls, double patience) {
  throw_if_interrupted();
  std::optional<Lapse> lapse;
  std::size_t call = 0;
  contestant_->start({.patience = patience})->answer(calls, [&](const Reply& reply) {
    Answer expected = oracle_.judge(calls[call].rows, rules_, Effort::thorough).answer;
    if (const auto symptom = reply.fault_against(expected)) {
      lapse = {call, *symptom, std::move(expected), reply};
    }
    ++call;
    return !lapse;
  });
  return lapse;
}

}  // namespace shisen
