// The public interface of shisen: Little Friends Shisen-Sho under the judge's rules.
// A board is its rows: '.' is empty, '*' is a wall, and each letter A-Z that occurs, occurs twice.
// Every function may be called from several threads at once.
#pragma once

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

/// Holds the function against the oracle on `count` boards, and shrinks the first that it fails.
/// It is called on one thread at a time, in this process: to catch crashes, endless loops and
/// state kept between calls, use `shisen check`. Throws as `generate` does, and if count is 0.
std::optional<Counterexample> find_counterexample(const Solution& solution,
                                                  const RandomBoards& boards = {},
                                                  std::uint64_t count = 10000);

}  // namespace shisen

#pragma GCC visibility pop
