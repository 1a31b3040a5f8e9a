#include "tools/study/deal_tables.hpp"

#include "tools/study/deals.hpp"

namespace shisen {
namespace {

// Each size of random deals has its own number of letters.
Json citation_of_size(const Json& run, const Json& size) {
  Rules rules = rules_from(member(run, "rules"));
  if (size.contains("letters")) rules.kinds = static_cast<int>(count_in(size, "letters"));
  const bool is_of_a_file = run["options"].contains("boards_hash");
  return citation_of(member(run, "seed"), is_of_a_file ? "" : deal_family, rules);
}

void add_strategies(DealTables& tables, const DealsRow& deals, const Strings& names) {
  const DealCounts& counts = deals.counts;
  for (std::size_t i = 0; i < names.size(); ++i) {
    tables.wins.push_back({deals, names[i], counts.won(i)});
    for (std::size_t earlier = 0; earlier < i; ++earlier) {
      const std::uint64_t ahead = counts.won_against(i, earlier);
      const std::uint64_t behind = counts.won_against(earlier, i);
      tables.differences.push_back({deals.size, names[i], names[earlier], ahead, behind,
                                    paired_difference(ahead, behind, counts.deals, study_alpha)});
    }
  }
}

}  // namespace

// It lost every undecided deal, and any of those may be solvable.
std::optional<Share> WinsRow::share_of_solvable() const {
  const DealCounts& counts = deals.counts;
  if (counts.solvable == 0) return std::nullopt;
  return Share{.least = share_interval(won, counts.solvable + counts.undecided, study_alpha),
               .most = share_interval(won, counts.solvable, study_alpha)};
}

Json json_of(const DealsRow& row) {
  const DealCounts& counts = row.counts;
  const Share share = row.solvable_share();
  return {{"rows", row.size.rows},
          {"cols", row.size.cols},
          {"deals", counts.deals},
          {"clearable", counts.solvable},
          {"undecided", counts.undecided},
          {"share", share.least.estimate},
          {"share_low", share.least.low},
          {"share_high", share.most.high},
          {"mean_nodes", double(counts.nodes) / double(counts.deals)},
          {"mean_seconds", row.mean_seconds()},
          {"max_seconds", row.max_seconds()},
          {"slowest_index", in_digits(counts.slowest.second)},
          {"kinds", row.kinds},
          {"share_at_most", share.most.estimate},
          {"impossible", row.impossible()},
          {"confirmed", counts.confirmed}};
}

Json json_of(const WinsRow& row) {
  const DealCounts& counts = row.deals.counts;
  const Interval share = row.share_of_all().least;
  const std::optional<Share> of_solvable = row.share_of_solvable();
  return {{"rows", row.deals.size.rows},
          {"cols", row.deals.size.cols},
          {"strategy", row.strategy},
          {"deals", counts.deals},
          {"won", row.won},
          {"share", share.estimate},
          {"share_low", share.low},
          {"share_high", share.high},
          {"clearable", counts.solvable},
          {"undecided", counts.undecided},
          {"of_clearable", of_solvable ? Json(of_solvable->least.estimate) : Json()},
          {"of_clearable_at_most", of_solvable ? Json(of_solvable->most.estimate) : Json()},
          {"of_clearable_low", of_solvable ? Json(of_solvable->least.low) : Json()},
          {"of_clearable_high", of_solvable ? Json(of_solvable->most.high) : Json()}};
}

Json json_of(const DifferenceRow& row) {
  return {{"rows", row.size.rows},
          {"cols", row.size.cols},
          {"strategy", row.strategy},
          {"against", row.against},
          {"only_strategy_won", row.only_strategy_won},
          {"only_against_won", row.only_against_won},
          {"difference", row.difference.estimate},
          {"low", row.difference.low},
          {"high", row.difference.high}};
}

DealTables tabulate_deals(const Json& run, const DealTally& tally) {
  DealTables tables;
  for (const Json& stored : array_in(member(run, "options"), "sizes")) {
    const Size size{static_cast<int>(count_in(stored, "rows")),
                    static_cast<int>(count_in(stored, "cols"))};
    const auto counts = tally.by_size.find(describe(size));
    if (counts == tally.by_size.end() || counts->second.deals == 0) continue;
    tables.deals.push_back(
        {size, count_in(stored, "kinds"), counts->second, citation_of_size(run, stored)});
    add_strategies(tables, tables.deals.back(), solution_names_in(run));
  }
  return tables;
}

}  // namespace shisen
