// A strategy for `shisen study play`: take the two tiles that are farthest apart.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <vector>

int choose(const std::vector<std::string>& /*board*/,
           const std::vector<std::array<int, 4>>& moves) {
  const auto is_nearer = [](const auto& a, const auto& b) {
    return std::abs(a[0] - a[2]) + std::abs(a[1] - a[3]) <
           std::abs(b[0] - b[2]) + std::abs(b[1] - b[3]);
  };
  return static_cast<int>(std::max_element(moves.begin(), moves.end(), is_nearer) - moves.begin());
}
