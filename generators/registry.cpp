#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "base/text.hpp"
#include "generators/families/families.hpp"

namespace shisen {

std::span<const Family> families() {
  using namespace family;
  static constexpr std::array all{
      Family{"mix", 1, "all the others, with features switched off at random"},
      Family{"uniform", 1, "tiles and walls anywhere", build_uniform, nullptr, "", 3},
      Family{"solvable", 1, "played backward, then walled off the routes", build_solvable, nullptr,
             "room for the routes", 2},
      Family{"near-miss", 1, "one wall more or less would change the verdict", build_near_miss,
             bias_near_miss, "a route over a cell that can be walled", 4},
      Family{"dense", 1, "no empty cell", build_dense, bias_dense,
             "--wall-share 1, or a tile on every cell", 2},
      Family{"chain", 1, "each pair frees the next, against the alphabet", build_chain, nullptr,
             "room for each pair to stand on the route of the next", 1},
      Family{"deadlock", 1, "many free pairs and a stuck few", build_deadlock, nullptr,
             "two pairs that can cross, or a wall", 3},
      Family{"edges", 1, "one row, one column, corners, full size, all 26 letters", build_edges,
             bias_edges, "room for the routes", 2},
  };
  return all;
}

const Family& find_family(std::string_view name) {
  std::string known;
  for (const Family& family : families()) {
    if (name == family.name || name == family.id()) return family;
    known += (known.empty() ? "" : ", ") + family.id();
  }
  throw std::invalid_argument(
      fmt::format("--family: there is no {}; the families are {}", in_quotes(name), known));
}

}  // namespace shisen
