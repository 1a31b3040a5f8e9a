#include "study/deal_tables.hpp"

#include "study/deals.hpp"

namespace shisen {
namespace {

class SizeResults {
 public:
  SizeResults(Json size, OriginCount counts) : size_(std::move(size)), counts_(std::move(counts)) {}

  Json deals_row() const {
    const std::uint64_t deals = counts_.boards;
    const std::uint64_t undecided = sum("undecided");
    Json row = start_row();
    row.update({{"deals", deals}, {"clearable", counts_.solvable}, {"undecided", undecided}});
    add_share(row, counts_.solvable, undecided, deals);
    row.update({{"mean_nodes", double(sum("nodes")) / double(deals)},
                {"mean_seconds", double(sum("microseconds")) / 1e6 / double(deals)},
                {"max_seconds", double(counts_.slowest.first) / 1e9},
                {"slowest_index", in_digits(counts_.slowest.second)},
                {"kinds", count_in(size_, "kinds")},
                {"share_at_most", double(counts_.solvable + undecided) / double(deals)},
                {"impossible", deals - counts_.solvable - undecided},
                {"confirmed", sum("confirmed")}});
    return row;
  }

  Json wins_row(std::size_t strategy, const std::string& name) const {
    const std::uint64_t won = sum(won_sum(strategy));
    const std::uint64_t clearable = counts_.solvable;
    Json row = start_row();
    row.update({{"strategy", name}, {"deals", counts_.boards}, {"won", won}});
    add_share(row, won, 0, counts_.boards);
    row.update({{"clearable", clearable}, {"undecided", sum("undecided")}});
    // It lost every undecided deal, and any of those may be clearable.
    const std::uint64_t most = clearable + sum("undecided");
    const Interval least = share_interval(won, std::max<std::uint64_t>(most, 1), study_alpha);
    const Interval greatest =
        share_interval(won, std::max<std::uint64_t>(clearable, 1), study_alpha);
    const auto if_any = [&](double value) { return clearable > 0 ? Json(value) : Json(); };
    row.update({{"of_clearable", if_any(least.estimate)},
                {"of_clearable_at_most", if_any(greatest.estimate)},
                {"of_clearable_low", if_any(least.low)},
                {"of_clearable_high", if_any(greatest.high)}});
    return row;
  }

  Json difference_row(std::size_t first, std::size_t second, const Words& names) const {
    const std::uint64_t only_first = sum(won_sum(first, second));
    const std::uint64_t only_second = sum(won_sum(second, first));
    const auto [difference, low, high] =
        paired_difference(only_first, only_second, counts_.boards, study_alpha);
    Json row = start_row();
    row.update({{"strategy", names[first]},
                {"against", names[second]},
                {"only_strategy_won", only_first},
                {"only_against_won", only_second},
                {"difference", difference},
                {"low", low},
                {"high", high}});
    return row;
  }

 private:
  Json start_row() const {
    return {{"rows", count_in(size_, "rows")}, {"cols", count_in(size_, "cols")}};
  }
  std::uint64_t sum(const std::string& name) const {
    const auto found = counts_.sums.find(name);
    return found == counts_.sums.end() ? 0 : found->second;
  }

  Json size_;
  OriginCount counts_;
};

}  // namespace

DealTables tabulate_deals(const Json& run, const Tally& tally) {
  Words names;
  for (const Json& each : array_in(run, "solutions")) names.push_back(text_in(each, "name"));
  DealTables tables;
  for (const Json& size : array_in(member(run, "options"), "sizes")) {
    const std::string origin = fmt::format("{}x{}", count_in(size, "rows"), count_in(size, "cols"));
    const auto counts = std::ranges::find(tally.by_origin, origin, &OriginCount::name);
    if (counts == tally.by_origin.end() || counts->boards == 0) continue;
    const SizeResults results(size, *counts);
    tables.deals.push_back(results.deals_row());
    for (std::size_t i = 0; i < names.size(); ++i) {
      tables.wins.push_back(results.wins_row(i, names[i]));
      for (std::size_t earlier = 0; earlier < i; ++earlier) {
        tables.differences.push_back(results.difference_row(i, earlier, names));
      }
    }
  }
  return tables;
}

}  // namespace shisen
