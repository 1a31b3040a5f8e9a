// Whatever is read is a legal board, and is read back the same once written.

#include <sstream>

#include "bruteforce/oracle.hpp"
#include "solver/solver.hpp"
#include "tests/fuzz/target.hpp"
#include "tools/notation/reader.hpp"
#include "tools/notation/writer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace shisen;
  static Oracle oracle;
  std::istringstream input(as_text(data, size));
  BoardReader reader(input, "input");
  while (true) {
    std::optional<BoardEntry> entry;
    try {
      entry = reader.next();
    } catch (const ReadError& error) {
      require(error.position().line >= 1 && error.position().column >= 1);
    }
    if (!entry) return 0;
    require(solvers()[0].solve(entry->board.rows, judge_rules).answer ==
            oracle.decide(entry->board.rows).answer);
    std::istringstream written(as_plain(entry->board));
    require(BoardReader(written, "written").next().value_or(BoardEntry{}).board == entry->board);
  }
}
