#include "tools/fix/effect.hpp"

namespace shisen::fixing {

Effect effect_of(const Submission& edited, const Submission& original, const Calls& boards,
                 const OracleSetup& setup) {
  constexpr double seconds = 3;
  const auto probes_of = [&](const Submission& submission, std::span<const Board> some) {
    Replayer replayer(submission, setup);
    return replayer.try_each(some, seconds, replayer.short_seconds());
  };
  const std::vector<Probe> before = probes_of(original, boards);
  const std::vector<Probe> after = probes_of(edited, std::span(boards).first(before.size()));
  Effect effect;
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (!before[i].passed()) ++effect.wrong_before;
    if (!before[i].passed() && after[i].passed()) ++effect.mended;
    if (before[i].passed() && !after[i].passed()) ++effect.broken;
  }
  return effect;
}

}  // namespace shisen::fixing
