// Which pairs are free depends only on the set O of occupied cells. A solvable layout with a pair
// has a free one, and stays solvable when free pairs leave. So by inclusion and exclusion over the
// nonempty sets M of disjoint free pairs, with x counting the pairs and 1 for the layout of walls,
//
//     solvable(O) = 1 - sum over M of (-x)^|M| * solvable(O without M)
//
// Sums may wrap round on the way. The results are exact all the same, since they fit in 64 bits.

#include "bruteforce/census.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>

#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "board/board.hpp"

namespace shisen {
namespace {

/// One bit for each cell, in reading order.
using CellSet = std::uint32_t;
/// The number of layouts for each number of pairs, from 0.
using ByPairs = std::array<std::uint64_t, max_census_cells / 2 + 1>;

// The cells that each path crosses between two cells, on a board that is otherwise empty.
class PathTable {
 public:
  PathTable(Size size, const Rules& rules) : size_(size), margin_(rules.ring ? 1 : 0) {
    for (int from = 0; from < size.area(); ++from) {
      for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
        walk(from, size.cell(from), step, rules.bends, 0);
      }
    }
  }

  bool joins(int from, int to, CellSet occupied) const {
    return std::ranges::any_of(paths_[from][to],
                               [&](CellSet path) { return (path & occupied) == 0; });
  }

 private:
  void walk(int from, Cell at, Cell step, int bends, CellSet crossed) {
    const Size with_ring{size_.rows + 2 * margin_, size_.cols + 2 * margin_};
    while (true) {
      at = {at.row + step.row, at.col + step.col};
      if (!with_ring.contains({at.row + margin_, at.col + margin_})) return;
      if (size_.contains(at)) {
        const int to = at.row * size_.cols + at.col;
        paths_[from][to].push_back(crossed);
        crossed |= CellSet{1} << to;
      }
      if (bends == 0) continue;
      walk(from, at, {step.col, step.row}, bends - 1, crossed);
      walk(from, at, {-step.col, -step.row}, bends - 1, crossed);
    }
  }

  Size size_;
  int margin_;
  std::array<std::array<std::vector<CellSet>, max_census_cells>, max_census_cells> paths_;
};

// The mirror images and turns of a set of cells, which all have the same counts.
class Symmetries {
 public:
  explicit Symmetries(Size size) {
    const int count = size.rows == size.cols ? 8 : 4;
    for (int symmetry = 0; symmetry < count; ++symmetry) {
      std::vector<int>& targets = targets_.emplace_back();
      for (int index = 0; index < size.area(); ++index) {
        auto [row, col] = size.cell(index);
        if ((symmetry & 1) != 0) row = size.rows - 1 - row;
        if ((symmetry & 2) != 0) col = size.cols - 1 - col;
        if ((symmetry & 4) != 0) std::swap(row, col);
        targets.push_back(row * size.cols + col);
      }
    }
  }

  bool is_least_image(CellSet cells) const {
    return std::ranges::all_of(targets_,
                               [&](auto& targets) { return cells <= image(cells, targets); });
  }

  std::vector<CellSet> images(CellSet cells) const {
    std::vector<CellSet> all;
    all.reserve(targets_.size());
    for (const std::vector<int>& targets : targets_) all.push_back(image(cells, targets));
    return all;
  }

 private:
  static CellSet image(CellSet cells, const std::vector<int>& targets) {
    CellSet moved = 0;
    for (; cells != 0; cells &= cells - 1) moved |= CellSet{1} << targets[std::countr_zero(cells)];
    return moved;
  }

  std::vector<std::vector<int>> targets_;
};

// For each subset of the cells, the ways to part all of it into free pairs. Bit i of an index is
// cells[i]. A subset's last cell pairs with an earlier one, and what is left is a smaller subset.
std::vector<std::uint64_t> count_matchings(const std::vector<int>& cells, CellSet occupied,
                                           const PathTable& paths) {
  std::vector<std::uint64_t> ways(std::size_t{1} << cells.size());
  ways[0] = 1;
  for (std::size_t last = 0; last < cells.size(); ++last) {
    const std::size_t last_bit = std::size_t{1} << last;
    for (std::size_t partner = 0; partner < last; ++partner) {
      if (!paths.joins(cells[partner], cells[last], occupied)) continue;
      // The subsets without the partner come in runs of this length.
      const std::size_t run = std::size_t{1} << partner;
      for (std::size_t start = 0; start < last_bit; start += 2 * run) {
        for (std::size_t rest = start; rest < start + run; ++rest) {
          ways[last_bit + run + rest] += ways[rest];
        }
      }
    }
  }
  return ways;
}

class Census {
 public:
  Census(Size size, const Rules& rules)
      : cells_(size.area()),
        paths_(size, rules),
        symmetries_(size),
        solvable_(std::size_t{1} << (cells_ - 1)) {}

  // The sum over all sets of cells.
  ByPairs count(int jobs, Progress& progress) {
    ByPairs total{};
    for (const int parity : {0, 1}) {
      for (int occupied = parity; occupied <= cells_; occupied += 2) {
        count_sets_of(occupied, jobs, progress);
      }
      for (const ByPairs& counts : solvable_) {
        std::ranges::transform(total, counts, total.begin(), std::plus());
      }
    }
    return total;
  }

 private:
  // Pairs leave two cells at a time, so the table holds only the sets of an even size, or only
  // those of an odd size. Then one bit of a set follows from the others.
  ByPairs& entry(CellSet occupied) { return solvable_[occupied >> 1]; }

  void count_sets_of(int size, int jobs, Progress& progress) {
    std::vector<CellSet> sets;
    for (CellSet cells = 0; cells < CellSet{1} << cells_; ++cells) {
      if (std::popcount(cells) == size && symmetries_.is_least_image(cells)) sets.push_back(cells);
    }
    // A slice is a few tenths of a second for each thread.
    const std::size_t slice = std::max<std::size_t>((std::size_t{1} << 24) >> size, 1) * jobs;
    for (std::size_t first = 0; first < sets.size(); first += slice) {
      throw_if_interrupted();
      progress.show(work_done_ / std::pow(3, cells_), {});
      std::atomic<std::size_t> entries = 0;
      for_each_in_parallel(std::min(slice, sets.size() - first), jobs,
                           [&](std::size_t i) { entries += fill_in(sets[first + i]); });
      work_done_ += std::ldexp(double(entries), size);
    }
  }

  // Returns how many different sets that settled.
  std::size_t fill_in(CellSet occupied) {
    const ByPairs counts = count_layouts_on(occupied);
    const std::vector<CellSet> images = symmetries_.images(occupied);
    for (const CellSet image : images) entry(image) = counts;
    return images.size() / std::ranges::count(images, occupied);
  }

  ByPairs count_layouts_on(CellSet occupied) {
    std::vector<int> cells;
    for (int cell = 0; cell < cells_; ++cell) {
      if ((occupied >> cell & 1) != 0) cells.push_back(cell);
    }
    const std::vector<std::uint64_t> matchings = count_matchings(cells, occupied, paths_);
    const int max_pairs = static_cast<int>(cells.size() / 2);
    ByPairs counts{1};
    CellSet leaving = 0;
    for (const std::uint64_t ways : std::span(matchings).subspan(1)) {
      leaving = (leaving - occupied) & occupied;  // The next subset.
      if (ways == 0) continue;
      const int pairs = std::popcount(leaving) / 2;
      const std::uint64_t weight = pairs % 2 == 1 ? ways : -ways;
      const ByPairs& rest = entry(occupied ^ leaving);
      for (int all = pairs; all <= max_pairs; ++all) counts[all] += weight * rest[all - pairs];
    }
    return counts;
  }

  int cells_;
  PathTable paths_;
  Symmetries symmetries_;
  std::vector<ByPairs> solvable_;
  double work_done_ = 0;  ///< A set of n cells is 2^n, so the whole is 3^cells.
};

// Cell by cell: a new cell is empty, a wall, or paired with one of the earlier ones.
ByPairs count_all_layouts(int cells) {
  std::vector<ByPairs> on(cells + 1);
  on[0][0] = 1;
  for (int count = 1; count <= cells; ++count) {
    for (int pairs = 0; 2 * pairs <= count; ++pairs) {
      on[count][pairs] = 2 * on[count - 1][pairs];
      if (pairs > 0) on[count][pairs] += (count - 1) * on[count - 2][pairs - 1];
    }
  }
  return on[cells];
}

}  // namespace

void require_census(Size size, const Rules& rules) {
  if (!greedy_is_exact(rules)) {
    throw Error(
        fmt::format("a census needs two copies and no gravity, so that no move can spoil a "
                    "board; these rules have {}",
                    describe(rules)));
  }
  if (size.area() <= max_census_cells) return;
  // From the 400 s of 5x5. Each cell triples the time, and only a square has eight symmetries.
  constexpr int max_estimated_cells = 42;
  const int cells = std::min(size.area(), max_estimated_cells);
  const double seconds = (size.rows == size.cols ? 400 : 800) * std::pow(3, cells - 25);
  throw Error(fmt::format(
      "a census of {} is out of reach: it would take {} {} on two cores, and {} GiB. The limit is "
      "{} cells",
      describe(size), cells < size.area() ? "over" : "about",
      counted(std::llround(seconds / 3600), "hour"),
      with_commas(sizeof(ByPairs) << (cells - 1) >> 30), max_census_cells));
}

std::vector<LayoutCount> take_census(Size size, const Rules& rules, int jobs, Progress& progress) {
  require_census(size, rules);
  const ByPairs solvable = Census(size, rules).count(jobs, progress);
  const ByPairs all = count_all_layouts(size.area());
  std::vector<LayoutCount> counts;
  for (int pairs = 1; pairs <= std::min(size.area() / 2, rules.kinds); ++pairs) {
    counts.push_back({pairs, all[pairs], solvable[pairs]});
  }
  return counts;
}

}  // namespace shisen
