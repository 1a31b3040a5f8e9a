#include "tools/study/deal_tally.hpp"

#include <array>

#include "tools/jobs/checkpoint.hpp"

namespace shisen {
namespace {

// Stored under the key `sums`, beside the wins.
constexpr std::array stored_sums{
    std::pair("undecided", &DealCounts::undecided), std::pair("confirmed", &DealCounts::confirmed),
    std::pair("nodes", &DealCounts::nodes), std::pair("microseconds", &DealCounts::microseconds),
    std::pair("row_hashes", &DealCounts::row_hashes)};

std::string won_key(std::size_t winner) { return fmt::format("won_{}", winner); }

std::string won_key(std::size_t winner, std::size_t loser) {
  return fmt::format("won_{}_lost_{}", winner, loser);
}

std::uint64_t count_or_zero(const std::map<std::string, std::uint64_t>& counts,
                            const std::string& key) {
  return counts.contains(key) ? counts.at(key) : 0;
}

Size size_named(std::string_view name) {
  const Size size{leading_number(name), leading_number(name.substr(name.find('x') + 1))};
  if (std::max(size.rows, size.cols) > max_side) throw BadRecord("damaged: a size is too large");
  return size;
}

}  // namespace

void DealCounts::add_wins(const std::vector<bool>& won) {
  for (std::size_t winner = 0; winner < won.size(); ++winner) {
    if (!won[winner]) continue;
    ++wins[won_key(winner)];
    for (std::size_t loser = 0; loser < won.size(); ++loser) {
      if (!won[loser]) ++wins[won_key(winner, loser)];
    }
  }
}

std::uint64_t DealCounts::won(std::size_t strategy) const {
  return count_or_zero(wins, won_key(strategy));
}

std::uint64_t DealCounts::won_against(std::size_t winner, std::size_t loser) const {
  return count_or_zero(wins, won_key(winner, loser));
}

DealCounts& DealCounts::operator+=(const DealCounts& other) {
  deals += other.deals;
  solvable += other.solvable;
  for (const auto& [name, sum] : stored_sums) this->*sum += other.*sum;
  for (const auto& [name, count] : other.wins) wins[name] += count;
  slowest = std::max(slowest, other.slowest);
  return *this;
}

void DealTally::add(const std::string& size, const DealCounts& counts) {
  deals += counts.deals;
  undecided += counts.undecided;
  by_size[size] += counts;
}

DealTally& DealTally::operator+=(const DealTally& other) {
  for (const auto& [name, counts] : other.by_size) add(name, counts);
  return *this;
}

Json json_of(const DealTally& tally) {
  Tally shared{.boards = tally.deals,
               .by_search = tally.deals - tally.undecided,
               .undecided = tally.undecided};
  for (const auto& [size, counts] : tally.by_size) {
    shared.solvable += counts.solvable;
    shared.by_size[size_class_of(size_named(size))] += counts.deals;
    shared.by_origin[size] = {counts.deals, counts.solvable};
  }
  Json json = json_of(shared);
  for (const auto& [size, counts] : tally.by_size) {
    std::map<std::string, std::uint64_t> sums = counts.wins;
    for (const auto& [name, sum] : stored_sums) sums[name] = counts.*sum;
    json["families"][size].update({{"sums", sums},
                                   {"max_nanoseconds", counts.slowest.first},
                                   {"slowest_index", in_digits(counts.slowest.second)}});
  }
  return json;
}

DealTally DealTally::from_json(const Json& json) {
  const Tally shared = tally_from(json);
  DealTally tally;
  for (const auto& [size, origin] : shared.by_origin) {
    const Json& stored = member(member(json, "families"), size);
    DealCounts counts{
        .deals = origin.boards,
        .solvable = origin.solvable,
        .slowest = {count_in(stored, "max_nanoseconds"), count_in(stored, "slowest_index")}};
    const Json& sums = member(stored, "sums");
    for (const auto& sum : sums.items()) counts.wins[sum.key()] = count_in(sums, sum.key());
    for (const auto& [name, sum] : stored_sums) {
      counts.*sum = count_or_zero(counts.wins, name);
      counts.wins.erase(name);
    }
    tally.add(size, counts);
  }
  if (tally.deals != shared.boards || tally.undecided != shared.undecided) {
    throw BadRecord("damaged: its counts do not add up");
  }
  return tally;
}

// The other counts must add up, but only a checksum can show that the sums are damaged.
DealTally DealTally::from_result(const Json& result) {
  const Json& families = member(result, "families");
  if (!families.is_object() || text_in(result, "checksum") != checksum_of(families)) {
    throw BadRecord("damaged: the checksum of its counts is wrong");
  }
  return from_json(result);
}

Json deals_json(const DealsResult& result) {
  Json json = json_of(result);
  json.update({{"checksum", checksum_of(json["families"])}, {"seconds", result.seconds}});
  return json;
}

}  // namespace shisen
