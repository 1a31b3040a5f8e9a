// The oracle: the answer to a board, from the rules alone.
#pragma once

#include <cstdint>
#include <optional>

#include "board/answer.hpp"
#include "bruteforce/field.hpp"
#include "bruteforce/pair_search.hpp"

namespace shisen {

struct OracleOptions {
  /// How many positions the search may abandon. Unset: enough wherever greedy play is exact.
  std::optional<std::uint64_t> node_budget;
  bool proofs = true;
};

enum class Method : std::uint8_t { search, proof, none };

/// A thorough search goes much further before it turns to a proof. Callers ask for one on a seeded
/// sample of boards, since an oracle that always used the proof would only be another greedy
/// solver.
enum class Effort : std::uint8_t { usual, thorough };

struct OracleResult {
  Answer answer;
  Method method = Method::none;  ///< `none` if the answer is undecided.
  int pairs = 0;
  std::uint64_t path_checks = 0;
  bool is_refereed = false;  ///< Set by the pipeline, if the referee has confirmed it.
};

/// Decides boards from the rules alone. Keeps its memory between boards; use one for each thread.
class Oracle {
 public:
  /// Boards with no more pairs than this are settled by search, whatever the budget.
  static constexpr int always_searched = 8;
  static constexpr std::uint64_t usual_budget = 32;
  static constexpr std::uint64_t thorough_budget = 4096;
  /// With four copies or gravity there is no proof to turn to, and past this a board is undecided.
  static constexpr std::uint64_t budget_without_proof = 500'000;

  explicit Oracle(OracleOptions options = {}) : options_(options) {}

  /// The rows must be a legal board under the rules. Throws OracleIsWrong if the checker of answers
  /// rejects a certificate.
  OracleResult decide(const Rows& rows, const Rules& rules = judge_rules,
                      Effort effort = Effort::usual) {
    OracleResult decided;
    decide(rows, rules, effort, decided);
    return decided;
  }
  /// The same, written over another result, whose memory it reuses.
  void decide(const Rows& rows, const Rules& rules, Effort effort, OracleResult& decided);

 private:
  std::uint64_t budget_for(int pairs, Effort effort) const;

  OracleOptions options_;
  Field field_;
  PairRoutes pairs_;
  PairSearch search_;
  std::vector<Move> certificate_;
};

}  // namespace shisen
