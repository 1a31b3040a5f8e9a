#include "tools/jobs/fuzz.hpp"

#include "base/hash.hpp"
#include "base/interrupt.hpp"
#include "crosscheck/referee.hpp"
#include "tools/jobs/cross_check_job.hpp"
#include "tools/notation/board_file.hpp"
#include "tools/notation/writer.hpp"
#include "tools/runner/faults/catalogue.hpp"

namespace shisen {
namespace {

constexpr std::size_t usual_chunk_bytes = 16 << 20;

// The boards of a file may be the calls that show a state leak, so they go to one process as one
// block. A run in shards cannot do that, since it shares out blocks.
bool needs_one_process(const RunSpec& run, const FuzzOptions& options) {
  const auto may_keep_state = [](const Submission& each) {
    return each.has_own_process || find_fault(each.name) != nullptr;
  };
  return options.board_file && options.shard.count == 1 &&
         std::ranges::any_of(run.submissions, may_keep_state);
}

ShardResult fuzz_range(const RunSpec& run, const Source& source, IndexRange range,
                       const FuzzOptions& options, Progress& progress) {
  Job job = cross_check_job(run, source, stream_schedule(range, options.shard), options.settings,
                            options.checkpoint, progress);
  if (needs_one_process(run, options)) job.schedule.block_size = range.count;
  job.seconds = options.seconds;
  job.counts_interrupted_blocks = true;
  return run_job(job, progress);
}

ShardResult fuzz_stream(const RunSpec& run, const FuzzOptions& options, Progress& progress) {
  const IndexRange range{.first = options.first_index, .count = options.count.value_or(endless)};
  ShardResult result = fuzz_range(run, stream_source(options.stream), range, options, progress);
  Findings& findings = result.findings;
  if (options.seconds) findings.complete = findings.tally.boards > 0 && !findings.interrupted;
  return result;
}

// The file may be endless, so it is read and checked in chunks.
ShardResult fuzz_file(const RunSpec& run, const std::string& path, const FuzzOptions& options,
                      Progress& progress) {
  BoardFile file(path, run.setup.rules, require_right_answer);
  const std::uint64_t end = options.count.value_or(endless);
  std::uint64_t hash = hash_text("");
  ShardResult result{.run = run, .findings = {.complete = true}};
  for (std::uint64_t first = 0; result.findings.complete && first < end;) {
    std::vector<Board> boards =
        file.next_chunk(needs_one_process(run, options) ? bytes_of_one_process : usual_chunk_bytes);
    if (boards.empty()) break;
    for (const Board& board : boards) hash = hash_text(trimmed(as_plain(board)), hash);
    const Source source = list_source(std::move(boards), "file", first);
    ShardResult chunk =
        fuzz_range(run, source, {first, std::min(source.size, end - first)}, options, progress);
    chunk.seconds += result.seconds;
    chunk.findings.tally += result.findings.tally;
    result = std::move(chunk);
    first += source.size;
  }
  result.run.options["boards_hash"] = in_hex(hash);
  result.findings.interrupted = is_interrupted();
  return result;
}

}  // namespace

RunSpec run_spec_of(std::span<const Submission> submissions, const FuzzOptions& options) {
  RunSpec run{.command = "fuzz",
              .seed = options.stream.seed,
              .setup = options.settings.setup,
              .options = {{"index", in_digits(options.first_index)},
                          {"count", in_digits(options.count)},
                          {"duration", or_null(options.seconds)}},
              .submissions = submissions,
              .shard = options.shard};
  if (options.board_file) return run;
  run.options.update(json_of(options.stream));
  run.total = options.count;
  return run;
}

ShardResult run_fuzz(std::span<const Submission> submissions, const FuzzOptions& options,
                     Progress& progress) {
  const RunSpec run = run_spec_of(submissions, options);
  return options.board_file ? fuzz_file(run, *options.board_file, options, progress)
                            : fuzz_stream(run, options, progress);
}

}  // namespace shisen
