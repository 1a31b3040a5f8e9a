// Each line is the result of a shard. A merge says no more than its parts do, read independently.

#include "tests/fuzz/target.hpp"
#include "tools/jobs/merge.hpp"
#include "tools/support/json.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace shisen;
  const std::string text = as_text(data, size);
  Merged merged;
  Tally tally;
  std::set<std::uint64_t> finished;
  std::uint64_t boards = 0;
  std::uint64_t undecided = 0;
  std::size_t failures = 0;
  for (const std::string_view line : split(trimmed(text), '\n')) {
    try {
      merged.add("shard", line);
      tally = merged.sum(tally_from);
    } catch (const BadRecord&) {
      return 0;
    }
    const Json part = Json::parse(line);
    if (part["complete"] == true && part["interrupted"] == false) {
      finished.insert(count_in(part["shard"], "index"));
    }
    boards += count_in(part, "boards");
    undecided += count_in(part, "undecided");
    failures += part["failures"].size();
  }
  const Json whole = json_of(merged, json_of(tally));
  require(whole["boards"] == boards && whole["failures"].size() == failures);
  require((whole["verdict"] == "fail") == (failures > 0));
  const bool has_all = finished.size() == whole["shards"] &&
                       (whole["total"].is_null() || count_in(whole, "total") == boards);
  require((whole["verdict"] == "pass") ==
          (has_all && boards > 0 && undecided == 0 && failures == 0));
  return 0;
}
