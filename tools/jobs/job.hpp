// The one runner of long work that can be cut into shards, stopped and resumed.
#pragma once

#include "base/progress.hpp"
#include "crosscheck/blocks.hpp"
#include "tools/jobs/checkpoint.hpp"

namespace shisen {

/// `Block` is a BlockResult whose tally has a `json_of`, by which a checkpoint stores it.
template <typename Block>
struct Job {
  RunSpec run;
  Schedule schedule;
  std::string_view item = "board";  ///< What the progress messages count.
  std::function<BlockWork<Block>()> make_work;
  std::function<Failure(const typename Block::Finding&)> diagnose;
  Block::Tally (*read_tally)(const Json&) = nullptr;  ///< The reverse of `json_of`.

  int jobs = 1;
  std::optional<double> seconds;
  fs::path checkpoint;  ///< A file to go on from, and to keep progress in. May be empty.
  /// Whether the finished items of an interrupted block are counted too. A study leaves them out:
  /// slow items are the ones that get interrupted, so its sample would be biased.
  bool counts_interrupted_blocks = false;

  /// Optional. Called before any new block, with what the checkpoint has done. Returns whether
  /// progress may be saved.
  std::function<bool(const typename Block::Tally&)> on_start;
  std::function<void(const Block&)> on_passed;  ///< Optional, as in BlockOptions.
};

/// Stops at the first finding. Throws BadRecord if the checkpoint is damaged or from another run.
template <typename Block>
ShardResultOf<typename Block::Tally> run_job(const Job<Block>& job, Progress& progress) {
  using Counts = Block::Tally;
  ShardResultOf<Counts> result{job.run};
  FindingsOf<Counts>& findings = result.findings;
  const auto diagnose_all = [&](const std::vector<typename Block::Finding>& found) {
    for (const auto& each : found) findings.failures.push_back(job.diagnose(each));
  };

  Checkpoint checkpoint(job.checkpoint, job.run, job.schedule);
  ResumePoint<Counts> start;
  start.blocks = checkpoint.load([&](const Json& tally) { start.tally = job.read_tally(tally); });
  result.resumed = start.blocks > 0;
  result.notes = checkpoint.run_sample_again(start.blocks, [&](IndexRange block) {
    diagnose_all(job.make_work()(block, [](std::uint64_t) { return !is_interrupted(); }).findings);
    return findings.failures.empty();
  });
  if (!findings.failures.empty()) return result;
  if (result.resumed) {
    progress.note("going on from the checkpoint, after " + counted(start.tally.size(), job.item));
  }

  const bool may_save = !job.on_start || job.on_start(start.tally);
  const auto save = [&](const ResumePoint<Counts>& passed) {
    if (may_save) checkpoint.save(passed.blocks, json_of(passed.tally));
  };
  save(start);
  const Stopwatch watch;
  const auto show_and_save = [&](const ResumePoint<Counts>& passed, std::uint64_t items) {
    if (job.seconds) progress.show(watch.seconds() / *job.seconds, counted(items, job.item));
    if (!job.seconds) progress.show_steps(items, job.schedule.boards());
    if (checkpoint.is_due()) save(passed);
  };
  const BlocksDone<Block> done = run_blocks<Block>(
      job.make_work, job.schedule,
      {job.jobs, job.seconds.value_or(no_time_limit), start, job.on_passed, show_and_save});
  result.seconds = watch.seconds();
  result.loaded = checkpoint.loaded();
  save(done.passed);

  findings.tally =
      job.counts_interrupted_blocks || !done.findings.empty() ? done.tally : done.passed.tally;
  findings.complete = done.complete;
  diagnose_all(done.findings);
  findings.interrupted = is_interrupted();
  return result;
}

}  // namespace shisen
