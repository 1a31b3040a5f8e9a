#include "bruteforce/oracle.hpp"

#include <algorithm>
#include <bit>

#include "bruteforce/answer_checker.hpp"
#include "bruteforce/move_search.hpp"

namespace shisen {

std::uint64_t Oracle::budget_for(int pairs, Effort effort) const {
  if (pairs <= always_searched) return no_budget;
  if (!options_.proofs) {
    return options_.node_budget.value_or(pairs <= letter_count ? no_budget : budget_without_proof);
  }
  const std::uint64_t budget = options_.node_budget.value_or(usual_budget);
  return effort == Effort::thorough ? std::max(budget, thorough_budget) : budget;
}

void Oracle::decide(const Rows& rows, const Rules& rules, Effort effort, OracleResult& decided) {
  fixed_or_falling_tiles.require(rules, "the oracle");
  if (!greedy_is_exact(rules)) {
    field_.load(rows, rules);
    const int pairs = static_cast<int>(field_.tiles().size() / 2);
    auto [answer, path_checks] = search_moves(
        field_,
        pairs <= always_searched ? no_budget : options_.node_budget.value_or(budget_without_proof));
    const Method method = answer.is_decided() ? Method::search : Method::none;
    decided = {std::move(answer), method, pairs, path_checks};
    return;
  }
  pairs_.load(rows, rules);
  decided.pairs = pairs_.count();
  decided.method = Method::search;
  search_.run(pairs_, budget_for(decided.pairs, effort), decided.answer);
  decided.path_checks = search_.path_checks();
  if (decided.answer.is_decided()) return;

  const PairSet stuck = search_.first_dead_end();
  decided.method = options_.proofs ? Method::proof : Method::none;
  if (decided.method == Method::none) return;
  decided.answer.outcome = Outcome::impossible;
  decided.path_checks += std::popcount(stuck);
  certificate_.clear();
  for (PairSet rest = pairs_.stuck_part_of(stuck); rest != 0; rest &= rest - 1) {
    certificate_.push_back(pairs_.move_of(std::countr_zero(rest)));
  }
  if (!is_certificate(rows, rules, certificate_)) {
    throw OracleIsWrong({rows}, rules, decided.answer, "the checker rejects its certificate");
  }
}

}  // namespace shisen
