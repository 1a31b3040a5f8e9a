#include "tools/study/sweep.hpp"

#include <algorithm>
#include <map>

#include "base/interrupt.hpp"
#include "bruteforce/orders.hpp"
#include "crosscheck/blocks.hpp"
#include "crosscheck/built_in.hpp"
#include "crosscheck/referee.hpp"
#include "tools/jobs/result.hpp"
#include "tools/study/crossings.hpp"
#include "tools/study/study.hpp"

namespace shisen {
namespace {

constexpr std::uint64_t boards_per_block = 32;

// Sums over the boards of one point.
struct SweepTally {
  std::uint64_t boards = 0;
  std::uint64_t solvable = 0;
  std::uint64_t undecided = 0;
  Moments depths;  ///< Of the solvable boards, with two of a kind.
  int greatest_depth = 0;
  std::map<std::string, Moments> path_checks;  ///< For each solver that supports the rules.

  std::uint64_t size() const { return boards; }

  SweepTally& operator+=(const SweepTally& other) {
    boards += other.boards;
    solvable += other.solvable;
    undecided += other.undecided;
    depths += other.depths;
    greatest_depth = std::max(greatest_depth, other.greatest_depth);
    for (const auto& [name, checks] : other.path_checks) path_checks[name] += checks;
    return *this;
  }
};

void count_checks(SweepTally& tally, const Board& board, const Rules& rules) {
  std::optional<Answer> exact;
  if (greedy_is_exact(rules)) {
    thread_local Oracle oracle;
    const OracleResult decided = oracle.decide(board.rows, rules);
    exact = decided.answer;
    tally.path_checks[std::string(oracle_name)].add(double(decided.path_checks));
  }
  for (const Solver& solver : solvers()) {
    if (solver.is_back_end || !solver.rules.include(rules)) continue;
    const Solved solved = solver.solve(board.rows, rules);
    if (exact && solved.answer != *exact) {
      throw std::logic_error(solver.name + " is wrong on " + as_slashes(board));
    }
    tally.path_checks[solver.name].add(double(solved.path_checks));
  }
}

void count_board(SweepTally& tally, const Board& board, const Rules& rules) {
  ++tally.boards;
  if (!greedy_is_exact(rules)) {
    const Outcome outcome = find_checked_clearing(board, rules).outcome;
    if (outcome == Outcome::cleared) ++tally.solvable;
    if (outcome == Outcome::undecided) ++tally.undecided;
  } else if (const std::optional<int> depth = chain_depth(board, rules)) {
    ++tally.solvable;
    tally.depths.add(*depth);
    tally.greatest_depth = std::max(tally.greatest_depth, *depth);
  }
}

SweepTally measure_point(const StreamSpec& spec, const SweepOptions& options) {
  const BoardStream stream = open_stream(spec);
  using Block = BlockResult<SweepTally>;
  const auto measure_block = [&](IndexRange range, const KeepGoing& keep_going) {
    Block block;
    for (auto index = range.first; index < range.end() && keep_going(1); ++index) {
      const Board board = stream.at(index);
      count_board(block.tally, board, spec.rules);
      if (options.counts_checks) count_checks(block.tally, board, spec.rules);
    }
    return block;
  };
  const auto done = run_blocks<Block>([&] { return measure_block; },
                                      {{0, options.count}, boards_per_block}, {options.jobs});
  if (!done.complete) throw Interrupted();
  return done.tally;
}

// How many walls the family is asked for. Null if that is left to chance.
Json walls_of(const BoardOptions& options) {
  if (!options.rows || !options.cols || !options.pairs || !options.wall_share) return {};
  const BoardPlan plan{.size = {*options.rows, *options.cols}, .wall_share = *options.wall_share};
  return plan.walls_with(*options.pairs);
}

Json sweep_row(const StreamSpec& point, const SweepTally& tally) {
  const auto [bends, ring, copies, kinds, gravity] = point.rules;
  const Share share = share_of(tally.solvable, tally.undecided, tally.boards);
  const bool has_depth = tally.greatest_depth > 0;
  const Interval depth =
      has_depth ? mean_depth(tally.depths, point.options.pairs.value_or(1)) : Interval();
  const auto if_known = [&](const Json& value) { return has_depth ? value : Json(); };
  Json json = json_of(point);
  json.erase("family");
  json.update({{"bends", bends},
               {"ring", ring},
               {"copies", copies},
               {"boards", tally.boards},
               {"solvable", tally.solvable},
               {"undecided", tally.undecided},
               {"share", share.least.estimate},
               {"share_low", share.least.low},
               {"share_high", share.most.high},
               {"mean_depth", if_known(depth.estimate)},
               {"max_depth", if_known(tally.greatest_depth)}});
  for (const Solver& solver : solvers()) {
    if (!solver.is_back_end) json["checks_" + solver.name] = nullptr;
  }
  json[fmt::format("checks_{}", oracle_name)] = nullptr;
  for (const auto& [name, checks] : tally.path_checks) {
    json["checks_" + name] = checks.sum / checks.count;
  }
  // Last, so that the columns of a CSV file keep their places.
  json.update({{"kinds", kinds},
               {"gravity", gravity},
               {"walls", walls_of(point.options)},
               {"mean_depth_low", if_known(depth.low)},
               {"mean_depth_high", if_known(depth.high)}});
  return json;
}

void add_point(Sweep& sweep, const StreamSpec& point, const SweepTally& tally) {
  Json row = sweep_row(point, tally);
  sweep.table.add(row, citation_of(in_digits(point.seed), point.family, point.rules));
  for (const auto& [name, checks] : tally.path_checks) {
    const Interval mean = checks.mean(study_alpha);
    // A log axis has no place for zero, and every board takes a check.
    row.update({{"checks_" + name + "_low", std::max(mean.low, 1.0)},
                {"checks_" + name + "_high", mean.high}});
    if (std::ranges::count(sweep.solvers, name) == 0) sweep.solvers.push_back(name);
  }
  sweep.points.push_back(row);
  sweep.evidence.examined += tally.boards;
  sweep.evidence.undecided += tally.undecided;
}

std::pair<StreamSpec, std::string> skipped_point(StreamSpec point, const Error& error) {
  if (point.options.wall_share <= 1) return {point, error.what()};
  // That share was worked out from a number of walls, and would mean nothing to the user.
  point.options.wall_share.reset();
  return {point, "so many walls do not fit beside the pairs"};
}

}  // namespace

Json blank_sweep_row() { return sweep_row({}, {}); }

bool Sweep::repeats_a_point() const {
  Strings keys = sweep_parameters();
  std::erase(keys, "wall_share");
  return grouped_by(table.rows, keys).size() < table.rows.size();
}

Sweep run_sweep(const SweepGrid& grid, const SweepOptions& options, Progress& progress) {
  const std::vector<StreamSpec> points = grid.points();
  Sweep sweep{.axes = grid.axes()};
  Evidence& evidence = sweep.evidence;
  for (const StreamSpec& point : points) {
    progress.show_steps(sweep.table.rows.size() + sweep.skipped.size(), points.size());
    try {
      add_point(sweep, point, measure_point(point, options));
    } catch (const Error& error) {
      sweep.skipped.push_back(skipped_point(point, error));
    } catch (const Interrupted&) {
      break;
    }
  }
  evidence.interrupted = is_interrupted();
  evidence.complete = !evidence.interrupted;
  sweep.crossings = find_crossings(sweep.table.rows, sweep.axes);
  return sweep;
}

}  // namespace shisen
