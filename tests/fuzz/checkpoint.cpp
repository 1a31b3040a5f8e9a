// A checkpoint is refused, or is one that the run could have written.

#include "crosscheck/records/checkpoint.hpp"

#include "tests/fuzz/target.hpp"

namespace {

using namespace shisen;

void parse(const std::string& text) {
  // The run of the seed in cases/stored.
  static const std::vector solvers{find_built_in("bitmask").value_or(Submission{})};
  static const Run run{.command = "exhaust",
                       .options = Json::parse(R"({"rows": 2, "cols": 4, "layouts": false,
                           "max_pairs": null, "walls": true, "letters": "sampled"})"),
                       .submissions = solvers,
                       .total = 21112};
  Checkpoint checkpoint("", run, {{0, 21112}, 256});
  const ResumePoint resume_point = checkpoint.parse(text);
  require(resume_point.tally.boards <= 21112);
  require(checkpoint.parse(checkpoint.text_of(resume_point)).tally == resume_point.tally);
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
