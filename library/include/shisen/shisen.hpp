// The public interface of shisen. The functions play by the judge's rules, and RuleSet by others.
// A board is its rows: '.' is empty, '*' is a wall, and each letter A-Z that occurs, occurs twice.
// Every function may be called from several threads at once.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#pragma GCC visibility push(default)

namespace shisen {

/// The alphabetically first order that clears the board, or "IMPOSSIBLE", from the fastest solver.
/// Throws an exception derived from std::invalid_argument if the rows are not a legal board.
std::string solve(const std::vector<std::string>& rows);

/// The same from the backtracking oracle, which shares no path code with `solve`.
std::string solve_with_oracle(const std::vector<std::string>& rows);

/// An endless run of random boards. Whatever is unset varies from board to board.
struct RandomBoards {
  std::string family = "mix";  ///< See `shisen list families`.
  std::uint64_t seed = 0;
  std::optional<int> rows = std::nullopt;
  std::optional<int> cols = std::nullopt;
  std::optional<int> pairs = std::nullopt;
  std::optional<double> wall_share = std::nullopt;  ///< 0 to 1, of the cells without a tile.
};

/// One board of the run, as `shisen generate` gives it.
/// Throws std::invalid_argument if the family is unknown or cannot meet the options.
std::vector<std::string> generate(const RandomBoards& boards, std::uint64_t index);

struct Counterexample {
  std::vector<std::string> board;
  std::string expected;
  std::optional<std::string> actual;  ///< Nothing if the function threw.
  std::string message;                ///< All of the above, and the first wrong move.
};

/// A function with the judge's signature.
using Solution = std::function<std::string(int m, int n, std::vector<std::string> board)>;

/// Compares the function with the oracle on the boards of the standard plan of `shisen check`, and
/// shrinks the first that it fails. It is called on the caller's thread, in this process: to catch
/// crashes, endless loops and undefined behaviour, use `shisen check`.
std::optional<Counterexample> find_counterexample(const Solution& solution);

/// The same on `count` random boards. Throws as `generate` does, and if count is 0.
std::optional<Counterexample> find_counterexample(const Solution& solution,
                                                  const RandomBoards& boards,
                                                  std::uint64_t count = 10000);

/// The boards that `shisen bench` times, for your own benchmarks. `shisen list sets` has the names,
/// such as "walled". Throws an exception derived from std::invalid_argument at any other.
std::vector<std::vector<std::string>> benchmark_boards(const std::string& set);

/// Rules of the game, by default the judge's. Each function throws an exception derived from
/// std::invalid_argument if the rules, the rows or the options are not legal.
struct RuleSet {
  int bends = 1;         ///< The most bends in a path: 0, 1 or 2.
  bool ring = false;     ///< Whether a path may use a ring of empty cells round the board.
  int copies = 2;        ///< With 4, a letter occurs two or four times.
  int kinds = 26;        ///< How many letters there are, up to 52: A to Z, and then a to z.
  bool gravity = false;  ///< Whether the tiles fall after each move.

  /// The row and column of one tile, and then of the other, from 0.
  using Move = std::array<int, 4>;

  /// The alphabetically first order, or "IMPOSSIBLE". With four copies or gravity, a large board
  /// may be undecided, which gives nothing.
  std::optional<std::string> solve(const std::vector<std::string>& rows) const;
  /// Whether any order clears the board. This decides much larger boards than `solve`, and gives
  /// nothing once its search is past the budget.
  std::optional<bool> clearable(const std::vector<std::string>& rows,
                                std::uint64_t node_budget = 1000000) const;
  /// How many rounds clear the board, if each takes all the free pairs. Nothing if it is
  /// impossible. Only for two copies, without gravity.
  std::optional<int> depth(const std::vector<std::string>& rows) const;
  /// How many sequences of moves clear the board, in decimal. With two bends, four copies, gravity
  /// or over 26 linked pairs, it gives nothing once it has met more positions than the budget.
  std::optional<std::string> orders(const std::vector<std::string>& rows,
                                    std::uint64_t node_budget = 4000000) const;
  /// The open moves, by letter and then in reading order. A cleared board has none.
  std::vector<Move> moves(const std::vector<std::string>& rows) const;
  /// The board after an open move.
  std::vector<std::string> play(const std::vector<std::string>& rows, Move move) const;

  /// These are as the functions above. If no board fails but some were undecided, the last two
  /// throw std::runtime_error.
  std::vector<std::string> generate(const RandomBoards& boards, std::uint64_t index) const;
  std::optional<Counterexample> find_counterexample(const Solution& solution) const;
  std::optional<Counterexample> find_counterexample(const Solution& solution,
                                                    const RandomBoards& boards,
                                                    std::uint64_t count = 10000) const;
};

}  // namespace shisen

#pragma GCC visibility pop
