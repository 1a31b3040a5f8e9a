// Each line is the result of a shard. A merge is complete only with every shard in it.

#include "crosscheck/records/shard.hpp"

#include "base/text.hpp"
#include "tests/fuzz/target.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace shisen;
  const std::string text = as_text(data, size);
  Merged merger;
  try {
    for (const std::string_view line : split(trimmed(text), '\n')) merger.add("shard", line);
  } catch (const BadRecord&) {
    return 0;
  }
  require(merger.failures().is_array());
  require(!merger.is_complete() || merger.missing().empty());
  return 0;
}
