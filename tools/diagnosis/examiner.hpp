// The one path from a mismatch to a failure that is shrunk, saved and explained.
#pragma once

#include <mutex>

#include "base/progress.hpp"
#include "tools/diagnosis/causes.hpp"
#include "tools/diagnosis/failure.hpp"
#include "tools/runner/debugger.hpp"

namespace shisen {

class Examiner {
 public:
  /// With `finds_undefined`, the debug build of C++ starts now, and a failure that it shows more
  /// simply is taken from there.
  Examiner(const Submission& submission, const RunSettings& settings, bool finds_undefined,
           Progress& progress);

  /// Only ever true for C++.
  bool finds_undefined() const { return finds_undefined_; }
  const Debugger& debugger() const { return debugger_; }

  /// For CrossCheck::on_slow. The first slow board is searched for a hang.
  bool leads_to_hang(const Board& slow);
  /// Shrinks, saves and explains a mismatch of the submission, or of another build of it. Throws
  /// OracleIsWrong, if the referee rejects the answer before or after the shrinking.
  Failure examine(const Mismatch& mismatch, const Source& source);
  /// Times the slowest calls again, if they were quick, since a busy machine may have delayed them.
  void confirm(SlowestCall& slowest) const;
  /// The warning for a call of over `slow_seconds`.
  Warning warn_of(const SlowestCall& slowest) const;

 private:
  Failure smallest_failure(const Mismatch& mismatch, const Source& source) const;
  Failure identify(Mismatch mismatch, const Source& source);
  void explain(Failure& failure) const;
  bool is_right_under_gcc(const Failure& failure) const;

  const Submission& submission_;
  const RunSettings& settings_;
  bool finds_undefined_;
  Progress& progress_;
  Debugger debugger_;
  std::once_flag searched_;
  std::optional<Hang> hang_;
};

/// Examines a mismatch of one of the submissions.
Failure investigate(std::span<const Submission> submissions, const Mismatch& mismatch,
                    const Source& source, const RunSettings& settings,
                    Progress& progress = no_progress);

}  // namespace shisen
