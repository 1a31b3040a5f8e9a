// A checkpoint is refused, or is one that the run could have written.

#include "tools/jobs/checkpoint.hpp"

#include "tests/fuzz/target.hpp"
#include "tools/runner/built_in.hpp"
#include "tools/support/json.hpp"

namespace {

using namespace shisen;

void parse(const std::string& text) {
  // The run of the seed in cases/stored.
  static const std::vector solvers{find_built_in("bitmask").value_or(Submission{})};
  static const RunSpec run{.command = "exhaust",
                           .options = Json::parse(R"({"rows": 2, "cols": 4, "layouts": false,
                           "max_pairs": null, "walls": true, "letters": "sampled"})"),
                           .submissions = solvers,
                           .total = 21112};
  Checkpoint checkpoint("", run, {{0, 21112}, 256});
  Tally tally;
  const auto read = [&](const Json& stored) { tally = tally_from(stored); };
  const std::uint64_t blocks = checkpoint.parse(text, read);
  const Tally first = tally;
  require(first.boards <= 21112);
  require(checkpoint.parse(checkpoint.text_of(blocks, json_of(first)), read) == blocks &&
          tally == first);
}

}  // namespace

// The checksum is put right first, or no changed input would get past it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    Json record = parse_object(as_text(data, size));
    if (record.contains("checksum")) record["checksum"] = checksum_of(record);
    parse(json_text(record));
  } catch (const BadRecord&) {
    return 0;
  }
  return 0;
}
