#include "crosscheck/fuzz.hpp"

#include "base/clock.hpp"
#include "base/hash.hpp"
#include "base/interrupt.hpp"
#include "board/notation/board_file.hpp"
#include "board/notation/writer.hpp"
#include "crosscheck/pipeline.hpp"

namespace shisen {
namespace {

constexpr std::uint64_t max_fuzz_block = 4096;

// Adds the range to the result, and returns whether all of it passed.
bool fuzz_range(const Source& source, IndexRange range, const FuzzOptions& options,
                Progress& progress, ShardResult& result) {
  const Schedule schedule{range, block_size_for(range.count, max_fuzz_block), options.shard};
  const Stopwatch watch;
  const auto show = [&](const ResumePoint& /*passed*/, std::uint64_t boards) {
    if (!options.seconds) return progress.show_steps(boards, schedule.boards());
    progress.show(watch.seconds() / *options.seconds, counted(boards, "board"));
  };
  const RunResult run = run_pipeline({&source, result.run.submissions, result.run.judge}, schedule,
                                     {.jobs = options.settings.jobs,
                                      .seconds = options.seconds.value_or(no_time_limit),
                                      .on_progress = show});
  result.seconds += watch.seconds();
  result.findings.tally += run.tally;
  for (const Mismatch& mismatch : run.mismatches) {
    result.findings.failures.push_back(investigate(mismatch, source, options.settings, progress));
  }
  return run.complete;
}

void fuzz_stream(const FuzzOptions& options, Progress& progress, ShardResult& result) {
  const IndexRange range{.first = options.first_index, .count = options.count.value_or(endless)};
  const bool passed = fuzz_range(StreamSource(options.stream), range, options, progress, result);
  result.findings.complete =
      options.seconds ? result.findings.tally.boards > 0 && !is_interrupted() : passed;
  result.run.options = json_of(options.stream);
  result.run.total = options.count;
}

void fuzz_file(const std::string& path, const FuzzOptions& options, Progress& progress,
               ShardResult& result) {
  BoardFile file(path, result.run.judge.rules);
  const std::uint64_t end = options.count.value_or(endless);
  std::uint64_t hash = hash_text("");
  bool passed = true;
  for (std::uint64_t first = 0; passed && first < end;) {
    std::vector<Board> boards = file.next_chunk();
    if (boards.empty()) break;
    for (const Board& board : boards) hash = hash_text(trimmed(as_plain(board)), hash);
    const ListSource source(std::move(boards), "file", first);
    passed = fuzz_range(source, {first, std::min(source.size(), end - first)}, options, progress,
                        result);
    first += source.size();
  }
  result.findings.complete = passed;
  result.run.options = {{"boards_hash", in_hex(hash)}};
}

}  // namespace

ShardResult run_fuzz(std::span<const Submission> submissions, const FuzzOptions& options,
                     Progress& progress) {
  ShardResult result{{.command = "fuzz",
                      .seed = options.stream.seed,
                      .judge = options.settings.judge,
                      .submissions = submissions,
                      .shard = options.shard}};
  if (options.board_file) {
    fuzz_file(*options.board_file, options, progress, result);
  } else {
    fuzz_stream(options, progress, result);
  }
  result.run.options.update({{"index", in_digits(options.first_index)},
                             {"count", in_digits(options.count)},
                             {"duration", or_null(options.seconds)}});
  result.loaded = LoadedCode(submissions).hashes();
  result.findings.interrupted = is_interrupted();
  return result;
}

}  // namespace shisen
