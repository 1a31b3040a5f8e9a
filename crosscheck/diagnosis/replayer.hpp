#pragma once

#include <optional>
#include <span>

#include "crosscheck/block_runner.hpp"

namespace shisen {

/// The first call of a session that went wrong.
struct Lapse {
  std::size_t call = 0;
  FailureKind symptom = FailureKind::wrong_answer;
  Answer expected;
  Reply reply;
};

/// Gives one contestant chosen boards, each time from a fresh start.
class Retrial {
 public:
  Retrial(const Contestant& contestant, const Court& court)
      : contestant_(&contestant), rules_(court.rules), oracle_(court.oracle) {}

  std::optional<Lapse> run(std::span<const Board> calls, double patience = 1);

  const Rules& rules() const { return rules_; }
  const Contestant& contestant() const { return *contestant_; }

 private:
  const Contestant* contestant_;
  Rules rules_;
  Oracle oracle_;
};

}  // namespace shisen
