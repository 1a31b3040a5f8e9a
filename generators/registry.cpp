#include "generators/family.hpp"

namespace shisen {
namespace family {

using Build = bool(const Attempt&);
using Bias = void(BoardOptions&, const Rules&, Random&);

Build build_uniform, build_solvable, build_near_miss, build_dense, build_chain, build_deadlock,
    build_edges;
Bias bias_near_miss, bias_dense, bias_edges;

}  // namespace family

namespace {

std::vector<Family> first_versions() {
  using namespace family;
  return {
      {.name = "mix",
       .summary = "seven other families, with features switched off at random",
       .rules = fixed_or_falling_tiles,
       .parts = {{"uniform@1", 3},
                 {"solvable@1", 2},
                 {"near-miss@1", 4},
                 {"dense@1", 2},
                 {"chain@1", 1},
                 {"deadlock@1", 3},
                 {"edges@1", 2}}},
      {.name = "uniform",
       .summary = "tiles and walls anywhere",
       .rules = fixed_or_falling_tiles,
       .build = build_uniform},
      {.name = "solvable",
       .summary = "built by playing backward; walls only where no route runs",
       .rules = fixed_or_falling_tiles,
       .build = build_solvable,
       .needs = "room for the routes"},
      {.name = "near-miss",
       .summary = "one wall more or less would change the verdict",
       .rules = fixed_or_falling_tiles,
       .build = build_near_miss,
       .bias = bias_near_miss,
       .needs = "a route over a cell that can be walled"},
      {.name = "dense",
       .summary = "no empty cell",
       .rules = fixed_or_falling_tiles,
       .build = build_dense,
       .bias = bias_dense,
       .needs = "a wall share of 1, or a tile on every cell"},
      {.name = "chain",
       .summary = "each pair frees the next, against the alphabet",
       .rules = fixed_or_falling_tiles,
       .build = build_chain,
       .needs = "room for each pair to stand on the route of the next"},
      {.name = "deadlock",
       .summary = "many free pairs and a stuck few",
       .rules = fixed_or_falling_tiles,
       .build = build_deadlock,
       .needs = "two pairs that can cross, or a wall"},
      {.name = "edges",
       .summary = "one row, one column, corners, full size, every letter",
       .rules = fixed_or_falling_tiles,
       .build = build_edges,
       .bias = bias_edges,
       .needs = "room for the routes"},
  };
}

}  // namespace

std::span<const Family> families() {
  static const std::vector<Family> all = [] {
    std::vector<Family> both = first_versions();
    for (Family& family : both) family.summary = "the first version, kept for published seeds";
    // The second versions are the same ideas, dealt by the quicker methods: see BoardPlan::version.
    for (Family family : first_versions()) {
      family.version = 2;
      for (MixPart& part : family.parts) part.family.back() = '2';
      both.push_back(std::move(family));
    }
    return both;
  }();
  return all;
}

const Family& find_family(std::string_view name, std::span<const Family> among) {
  const Family* found = nullptr;
  for (const Family& family : among) {
    const bool is_newer = found == nullptr || family.version > found->version;
    if (is_newer && (name == family.name || name == family.id())) found = &family;
  }
  if (found != nullptr) return *found;
  throw Error(fmt::format("there is no {}; the families are {}", in_quotes(name),
                          join(among, ", ", &Family::id)),
              Topic::family);
}

}  // namespace shisen
