#include "tools/study/sweep.hpp"

#include <map>
#include <mutex>

#include "base/interrupt.hpp"
#include "bruteforce/playback.hpp"
#include "crosscheck/blocks.hpp"
#include "crosscheck/built_in.hpp"
#include "crosscheck/referee.hpp"
#include "tools/jobs/result.hpp"
#include "tools/notation/writer.hpp"

namespace shisen {
namespace {

constexpr std::uint64_t boards_per_block = 32;

// Sums over the boards of one point.
struct SweepPoint {
  std::uint64_t boards = 0;
  std::uint64_t solvable = 0;
  std::uint64_t undecided = 0;
  std::uint64_t total_depth = 0;  ///< Of the solvable boards, with two of a kind.
  int greatest_depth = 0;
  std::map<std::string, std::uint64_t> path_checks;  ///< For each solver that supports the rules.

  std::uint64_t size() const { return boards; }

  SweepPoint& operator+=(const SweepPoint& other) {
    boards += other.boards;
    solvable += other.solvable;
    undecided += other.undecided;
    total_depth += other.total_depth;
    greatest_depth = std::max(greatest_depth, other.greatest_depth);
    for (const auto& [name, checks] : other.path_checks) path_checks[name] += checks;
    return *this;
  }
};

SweepPoint measure_board(const Board& board, const Rules& rules) {
  SweepPoint point{1};
  std::optional<Answer> exact;
  if (greedy_is_exact(rules)) {
    thread_local Oracle oracle;
    const OracleResult decided = oracle.decide(board.rows, rules);
    exact = decided.answer;
    point.path_checks[std::string(oracle_name)] = decided.path_checks;
    point.total_depth = point.greatest_depth = chain_depth(board, rules).value_or(0);
  }
  const Outcome outcome = exact ? exact->outcome : find_checked_clearing(board, rules).outcome;
  if (outcome == Outcome::cleared) ++point.solvable;
  if (outcome == Outcome::undecided) ++point.undecided;
  for (const Solver& solver : solvers()) {
    if (solver.is_back_end || !solver.rules.include(rules)) continue;
    const Solved solved = solver.solve(board.rows, rules);
    if (exact && solved.answer != *exact) {
      throw std::logic_error(solver.name + " is wrong on " + as_slashes(board));
    }
    point.path_checks[solver.name] = solved.path_checks;
  }
  return point;
}

SweepPoint measure_point(const StreamSpec& spec, std::uint64_t count, int jobs) {
  const BoardStream stream = open_stream(spec);
  using Block = BlockResult<SweepPoint>;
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

// Those that the family is asked for. Null if their number is left to chance.
Json walls_of(const BoardOptions& options) {
  if (!options.rows || !options.cols || !options.pairs || !options.wall_share) return {};
  const BoardPlan plan{.size = {*options.rows, *options.cols}, .wall_share = *options.wall_share};
  return plan.walls_with(*options.pairs);
}

Json row_of(const StreamSpec& spec, const SweepPoint& point) {
  Json row = json_of(spec);
  row.erase("family");
  const auto [bends, ring, copies, kinds, gravity] = spec.rules;
  row.update({{"bends", bends}, {"ring", ring}, {"copies", copies}});
  row.update(
      {{"boards", point.boards}, {"solvable", point.solvable}, {"undecided", point.undecided}});
  add_share(row, point.solvable, point.undecided, point.boards);
  const bool has_depth = point.greatest_depth > 0;
  row["mean_depth"] = has_depth ? Json(double(point.total_depth) / double(point.solvable)) : Json();
  row["max_depth"] = has_depth ? Json(point.greatest_depth) : Json();
  for (const Solver& solver : solvers()) {
    if (!solver.is_back_end) row["checks_" + solver.name] = nullptr;
  }
  row[fmt::format("checks_{}", oracle_name)] = nullptr;
  for (const auto& [name, checks] : point.path_checks) {
    row["checks_" + name] = double(checks) / double(point.boards);
  }
  // Last, so that the columns of a CSV file keep their places.
  row.update({{"kinds", kinds}, {"gravity", gravity}, {"walls", walls_of(spec.options)}});
  return row;
}

}  // namespace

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

Sweep run_sweep(std::span<const StreamSpec> points, std::uint64_t count, int jobs,
                Progress& progress) {
  Sweep sweep;
  auto& [rows, evidence] = sweep.table;
  for (const StreamSpec& spec : points) {
    progress.show_steps(rows.size() + sweep.skipped.size(), points.size());
    try {
      const SweepPoint point = measure_point(spec, count, jobs);
      rows.push_back(row_of(spec, point));
      evidence.examined += point.boards;
      evidence.undecided += point.undecided;
    } catch (const Error& error) {
      sweep.skipped.emplace_back(spec, error.what());
    } catch (const Interrupted&) {
      break;
    }
  }
  evidence.interrupted = is_interrupted();
  evidence.complete = !evidence.interrupted;
  return sweep;
}

}  // namespace shisen
