// Takes a failure of `check` from the first sight of it to a cause and a line.
#pragma once

#include <mutex>

#include "crosscheck/check/gcc_opinion.hpp"
#include "crosscheck/findings.hpp"
#include "harness/debugger.hpp"

namespace shisen {

class Examiner {
 public:
  /// With `finds_undefined`, a failure that the debug build shows more simply is taken from there.
  Examiner(const Submission& submission, const RunSettings& settings, bool finds_undefined,
           Progress& progress);

  const Debugger& debugger() const { return debugger_; }
  GccOpinion& gcc() { return gcc_; }

  /// For CrossCheck::on_slow. The first slow board is searched for a hang.
  bool leads_to_hang(const Board& slow);
  /// Shrinks, saves and explains a mismatch of the submission, or of its debug build.
  Failure examine(const Mismatch& mismatch, const Source& source);
  /// Times the slowest of quick calls again, since it may only have been disturbed.
  void confirm(SlowestCall& slowest) const;
  /// For a call of over `slow_seconds`.
  Warning warn_of(const SlowestCall& slowest) const;

 private:
  Failure identify(Mismatch mismatch, const Source& source);
  void explain(Failure& failure) const;

  const Submission& submission_;
  const RunSettings& settings_;
  bool finds_undefined_;
  Progress& progress_;
  Debugger debugger_;
  GccOpinion gcc_;
  std::once_flag searched_;
  std::optional<Hang> hang_;
};

}  // namespace shisen
