// Google Benchmark's JSON. No file is slower than itself.

#include "tests/fuzz/target.hpp"
#include "tools/gate/regression/result_file.hpp"
#include "tools/support/json.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace shisen;
  try {
    const Results results = results_from(as_text(data, size));
    for (const Comparison& row : compare_results(results, results, 0.05).rows) {
      require(row.change != Change::slower && row.ratio.low <= row.ratio.high);
    }
  } catch (const BadRecord&) {
    return 0;
  }
  return 0;
}
