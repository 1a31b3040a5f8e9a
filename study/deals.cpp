#include "study/deals.hpp"

#include <mutex>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "crosscheck/source.hpp"

namespace shisen {
namespace {

struct DealSums {
  std::uint64_t clearable = 0;
  std::uint64_t undecided = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;
  std::pair<double, std::uint64_t> slowest;  ///< Its seconds and its index.
};

DealSums decide_size(Size size, const DealsOptions& options) {
  const BoardOptions full{.rows = size.rows, .cols = size.cols, .pairs = size.area() / 2};
  const BoardStream stream = open_stream({"uniform@1", options.seed, full, options.rules});
  DealSums sums;
  std::mutex mutex;
  for_each_in_parallel(options.count, options.jobs, [&](std::uint64_t index) {
    throw_if_interrupted();
    const Board board = stream.at(index);
    const Stopwatch watch;
    const Clearing clearing = find_checked_clearing(board, options.rules, options.max_nodes);
    const double seconds = watch.seconds();

    const std::scoped_lock lock(mutex);
    if (clearing.outcome == Outcome::cleared) ++sums.clearable;
    if (clearing.outcome == Outcome::undecided) ++sums.undecided;
    sums.nodes += clearing.nodes;
    sums.seconds += seconds;
    sums.slowest = std::max(sums.slowest, {seconds, index});
  });
  return sums;
}

Json row_of(Size size, std::uint64_t deals, const DealSums& sums) {
  Json row{{"rows", size.rows},
           {"cols", size.cols},
           {"deals", deals},
           {"clearable", sums.clearable},
           {"undecided", sums.undecided}};
  add_share(row, sums.clearable, sums.undecided, deals);
  row.update({{"mean_nodes", double(sums.nodes) / double(deals)},
              {"mean_seconds", sums.seconds / double(deals)},
              {"max_seconds", sums.slowest.first},
              {"slowest_index", in_digits(sums.slowest.second)}});
  return row;
}

}  // namespace

StudyTable decide_deals(const DealsOptions& options, Progress& progress) {
  StudyTable table;
  try {
    for (const Size size : options.sizes) {
      progress.show_steps(table.rows.size(), options.sizes.size());
      const DealSums sums = decide_size(size, options);
      table.rows.push_back(row_of(size, options.count, sums));
      table.evidence.examined += options.count;
      table.evidence.undecided += sums.undecided;
    }
    table.evidence.complete = true;
  } catch (const Interrupted&) {
    if (table.rows.empty()) throw;
    table.evidence.interrupted = true;
  }
  return table;
}

}  // namespace shisen
