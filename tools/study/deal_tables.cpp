// The tables of `study deals` and `study play`, from one run or from merged shards.

#include "tools/study/deal_tally.hpp"

namespace shisen {
namespace {

class SizeResults {
 public:
  SizeResults(Json size, DealCounts counts) : size_(std::move(size)), counts_(std::move(counts)) {}

  Json deals_row() const {
    const std::uint64_t deals = counts_.deals;
    const std::uint64_t undecided = counts_.undecided;
    Json row = start_row();
    row.update({{"deals", deals}, {"clearable", counts_.clearable}, {"undecided", undecided}});
    add_share(row, counts_.clearable, undecided, deals);
    row.update({{"mean_nodes", double(counts_.nodes) / double(deals)},
                {"mean_seconds", double(counts_.microseconds) / 1e6 / double(deals)},
                {"max_seconds", double(counts_.slowest.first) / 1e9},
                {"slowest_index", in_digits(counts_.slowest.second)},
                {"kinds", count_in(size_, "kinds")},
                {"share_at_most", double(counts_.clearable + undecided) / double(deals)},
                {"impossible", deals - counts_.clearable - undecided},
                {"confirmed", counts_.confirmed}});
    return row;
  }

  Json wins_row(std::size_t strategy, const std::string& name) const {
    const std::uint64_t won = counts_.won(strategy);
    const std::uint64_t clearable = counts_.clearable;
    Json row = start_row();
    row.update({{"strategy", name}, {"deals", counts_.deals}, {"won", won}});
    add_share(row, won, 0, counts_.deals);
    row.update({{"clearable", clearable}, {"undecided", counts_.undecided}});
    // It lost every undecided deal, and any of those may be solvable.
    const std::uint64_t most = clearable + counts_.undecided;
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

  Json difference_row(std::size_t first, std::size_t second, const Strings& names) const {
    const std::uint64_t only_first = counts_.won_against(first, second);
    const std::uint64_t only_second = counts_.won_against(second, first);
    const auto [difference, low, high] =
        paired_difference(only_first, only_second, counts_.deals, study_alpha);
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
  Json size_;
  DealCounts counts_;
};

}  // namespace

DealTables tabulate_deals(const Json& run, const DealTally& tally) {
  Strings names;
  for (const Json& each : array_in(run, "solutions")) names.push_back(text_in(each, "name"));
  DealTables tables;
  for (const Json& size : array_in(member(run, "options"), "sizes")) {
    const std::string origin = fmt::format("{}x{}", count_in(size, "rows"), count_in(size, "cols"));
    const auto counts = tally.by_size.find(origin);
    if (counts == tally.by_size.end() || counts->second.deals == 0) continue;
    const SizeResults results(size, counts->second);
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
