#include "bruteforce/oracle.hpp"

#include <algorithm>

#include "bruteforce/move_search.hpp"
#include "bruteforce/proof.hpp"

namespace shisen {

std::uint64_t Oracle::budget_for(int pairs, Effort effort) const {
  if (pairs <= always_searched) return no_budget;
  if (!options_.proofs) return options_.node_budget.value_or(no_budget);
  const std::uint64_t budget = options_.node_budget.value_or(usual_budget);
  return effort == Effort::thorough ? std::max(budget, thorough_budget) : budget;
}

OracleResult Oracle::judge(const Rows& rows, const Rules& rules, Effort effort) {
  any_bends_and_copies.require(rules, "the oracle");
  field_.load(rows, rules);
  const int pairs = static_cast<int>(field_.tiles().size() / 2);
  if (!greedy_is_exact(rules)) {
    auto [answer, path_checks] = search_moves(
        field_,
        pairs <= always_searched ? no_budget : options_.node_budget.value_or(four_copies_budget));
    const Method method = answer.is_decided() ? Method::search : Method::none;
    return {std::move(answer), method, pairs, path_checks};
  }
  OracleResult decided{search_.run(field_, Memory::dead_states, budget_for(pairs, effort)),
                       Method::search, pairs, search_.path_checks()};
  if (decided.answer.is_decided()) return decided;

  const std::string stuck = search_.first_dead_end();
  const bool proven = options_.proofs && proves_impossible(field_, stuck);
  decided.method = proven ? Method::proof : Method::none;
  if (proven) {
    decided.answer = Answer::impossible();
    decided.path_checks += stuck.size();
  }
  return decided;
}

}  // namespace shisen
