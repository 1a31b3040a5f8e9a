// Whatever history is read can be searched for shifts, and each lies inside its trend.

#include <cmath>
#include <sstream>

#include "tests/fuzz/target.hpp"
#include "tools/gate/history/trends.hpp"
#include "tools/support/json.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace shisen;
  std::istringstream input(as_text(data, size));
  History history;
  try {
    history = read_history(input);
  } catch (const BadRecord&) {
    return 0;
  }
  for (const TrendGroup& group : find_trends(history, 0.05, [](auto&) { return Strings(); })) {
    for (const Trend& trend : group.trends) {
      for (const Shift& shift : trend.shifts) {
        require(shift.first >= 1 && shift.last < trend.points.size() && std::isfinite(shift.ratio));
      }
    }
  }
  return 0;
}
