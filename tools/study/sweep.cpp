#include "tools/study/sweep.hpp"

#include <algorithm>
#include <map>

#include "base/interrupt.hpp"
#include "bruteforce/playback.hpp"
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
  std::uint64_t total_depth = 0;  ///< Of the solvable boards, with two of a kind.
  int greatest_depth = 0;
  std::map<std::string, std::uint64_t> path_checks;  ///< For each solver that supports the rules.

  std::uint64_t size() const { return boards; }

  SweepTally& operator+=(const SweepTally& other) {
    boards += other.boards;
    solvable += other.solvable;
    undecided += other.undecided;
    total_depth += other.total_depth;
    greatest_depth = std::max(greatest_depth, other.greatest_depth);
    for (const auto& [name, checks] : other.path_checks) path_checks[name] += checks;
    return *this;
  }
};

SweepTally measure_board(const Board& board, const Rules& rules) {
  SweepTally tally{.boards = 1};
  std::optional<Answer> exact;
  if (greedy_is_exact(rules)) {
    thread_local Oracle oracle;
    const OracleResult decided = oracle.decide(board.rows, rules);
    exact = decided.answer;
    tally.path_checks[std::string(oracle_name)] = decided.path_checks;
    tally.total_depth = tally.greatest_depth = chain_depth(board, rules).value_or(0);
  }
  const Outcome outcome = exact ? exact->outcome : find_checked_clearing(board, rules).outcome;
  if (outcome == Outcome::cleared) ++tally.solvable;
  if (outcome == Outcome::undecided) ++tally.undecided;
  for (const Solver& solver : solvers()) {
    if (solver.is_back_end || !solver.rules.include(rules)) continue;
    const Solved solved = solver.solve(board.rows, rules);
    if (exact && solved.answer != *exact) {
      throw std::logic_error(solver.name + " is wrong on " + as_slashes(board));
    }
    tally.path_checks[solver.name] = solved.path_checks;
  }
  return tally;
}

SweepTally measure_point(const StreamSpec& spec, std::uint64_t count, int jobs) {
  const BoardStream stream = open_stream(spec);
  using Block = BlockResult<SweepTally>;
  const auto measure_block = [&](IndexRange range, const KeepGoing& keep_going) {
    Block block;
    for (auto index = range.first; index < range.end() && keep_going(1); ++index) {
      block.tally += measure_board(stream.at(index), spec.rules);
    }
    return block;
  };
  const auto done =
      run_blocks<Block>([&] { return measure_block; }, {{0, count}, boards_per_block}, {jobs});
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
  const double mean_depth = double(tally.total_depth) / double(tally.solvable);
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
               {"mean_depth", has_depth ? Json(mean_depth) : Json()},
               {"max_depth", has_depth ? Json(tally.greatest_depth) : Json()}});
  for (const Solver& solver : solvers()) {
    if (!solver.is_back_end) json["checks_" + solver.name] = nullptr;
  }
  json[fmt::format("checks_{}", oracle_name)] = nullptr;
  for (const auto& [name, checks] : tally.path_checks) {
    json["checks_" + name] = double(checks) / double(tally.boards);
  }
  // Last, so that the columns of a CSV file keep their places.
  json.update({{"kinds", kinds}, {"gravity", gravity}, {"walls", walls_of(point.options)}});
  return json;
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

std::optional<int> chain_depth(const Board& board, const Rules& rules) {
  Field field(board.rows, rules);
  std::vector<Move> standing = standing_moves(field);
  int rounds = 0;
  for (; !standing.empty(); ++rounds) {
    const auto free =
        std::ranges::partition(standing, [&](Move pair) { return !field.connects(pair); });
    if (free.empty()) return std::nullopt;
    for (const Move pair : free) field.lift(pair);
    standing.erase(free.begin(), free.end());
  }
  return rounds;
}

Sweep run_sweep(const SweepGrid& grid, std::uint64_t count, int jobs, Progress& progress) {
  const std::vector<StreamSpec> points = grid.points();
  Sweep sweep{.axes = grid.axes()};
  Evidence& evidence = sweep.evidence;
  for (const StreamSpec& point : points) {
    progress.show_steps(sweep.table.rows.size() + sweep.skipped.size(), points.size());
    try {
      const SweepTally tally = measure_point(point, count, jobs);
      sweep.table.add(sweep_row(point, tally),
                      citation_of(in_digits(point.seed), point.family, point.rules));
      evidence.examined += tally.boards;
      evidence.undecided += tally.undecided;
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
