// Stored ratios rely on this code's speed. Never tune it; if it must change, raise the version.
// It calls nothing else of shisen's and starts on a page of its own, so that no other change can
// move its time.

#include "tools/gate/yardstick.hpp"

#include <algorithm>
#include <array>

#include "base/build_info.hpp"

namespace shisen {
namespace {

constexpr int yardstick_version = 1;

struct Ends {
  int count = 0;
  std::array<int, 2> rows{};
  std::array<int, 2> cols{};
};

using AllEnds = std::array<Ends, 26>;

// Along one row and one column of the pair's rectangle.
bool is_way_open(const Rows& rows, const AllEnds& all, int letter, int row, int col) {
  const auto blocks = [&](char content) {
    if (content == '.' || content == 'A' + letter) return false;
    return content == '*' || all[content - 'A'].count > 0;
  };
  const Ends& ends = all[letter];
  const auto [left, right] = std::minmax(ends.cols[0], ends.cols[1]);
  for (int each = left; each <= right; ++each) {
    if (blocks(rows[row][each])) return false;
  }
  for (int each = ends.rows[0]; each <= ends.rows[1]; ++each) {
    if (blocks(rows[each][col])) return false;
  }
  return true;
}

}  // namespace

[[gnu::aligned(4096), gnu::noinline, gnu::flatten]] std::string solve_as_yardstick(
    const Rows& rows) {
  AllEnds all;
  std::size_t tiles = 0;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int col = 0; col < std::ssize(rows[row]); ++col) {
      if (rows[row][col] < 'A') continue;
      Ends& ends = all[rows[row][col] - 'A'];
      ends.rows[ends.count] = row;
      ends.cols[ends.count++] = col;
      ++tiles;
    }
  }
  std::string order;
  for (int letter = 0; letter < 26; ++letter) {
    Ends& ends = all[letter];
    if (ends.count == 0 || !(is_way_open(rows, all, letter, ends.rows[0], ends.cols[1]) ||
                             is_way_open(rows, all, letter, ends.rows[1], ends.cols[0]))) {
      continue;
    }
    ends.count = 0;
    order += static_cast<char>('A' + letter);
    letter = -1;
  }
  return 2 * order.size() == tiles ? order : "IMPOSSIBLE";
}

const BoardSet& yardstick_boards() {
  static const BoardSet set = [] {
    SetRecipe recipe = find_recipe("open@1");
    recipe.count = 128;
    return make_set(recipe);
  }();
  return set;
}

std::string yardstick_id() {
  return fmt::format("{} by {} ({})", yardstick_version, build::compiler, build::flags);
}

}  // namespace shisen
