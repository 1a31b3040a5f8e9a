#include "crosscheck/exhaust.hpp"

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "crosscheck/records/checkpoint.hpp"

namespace shisen {
namespace {

constexpr double sampling_seconds = 0.25;
constexpr double seconds_worth_an_estimate = 3;

// Boards from all over a space, since the first ones have one pair and say little about the rest.
class Sample final : public Source {
 public:
  explicit Sample(const EnumerationSource& all) : all_(&all) {}

  void fill(std::uint64_t first, Batch& batch) const override {
    for (std::size_t i = 0; i < batch.boards.size(); ++i) all_->load(index_of(first + i), batch, i);
  }
  std::uint64_t index_of(std::uint64_t number) const { return scramble(number + 1) % all_->size(); }
  std::size_t batch_size() const override { return all_->batch_size(); }

 private:
  const EnumerationSource* all_;
};

// Returns what failed in the sample, which must not be lost if it does not happen again.
std::vector<Mismatch> estimate(const Run& run, const Sample& sample, const Schedule& schedule,
                               std::uint64_t boards, int jobs, Progress& progress) {
  const bool any_program =
      std::ranges::any_of(run.submissions, [](auto& each) { return each.program != nullptr; });
  if (boards < (any_program ? 5000 : 500'000)) return {};
  const Stopwatch watch;
  const RunResult trial =
      run_pipeline({&sample, run.submissions, run.judge}, {{0, endless}, schedule.block_size},
                   {.jobs = jobs, .seconds = sampling_seconds});
  if (trial.tally.boards == 0 || !trial.mismatches.empty()) return trial.mismatches;
  const double seconds = watch.seconds() * double(boards) / double(trial.tally.boards);
  if (seconds >= seconds_worth_an_estimate) {
    progress.note(fmt::format("{} to go; estimate: {} on {}", counted(boards, "board"),
                              format_seconds(seconds), counted(jobs, "job")));
  }
  return {};
}

Json json_of(const Space& space, const std::optional<Stretch>& stretch) {
  Json json{{"rows", space.size.rows},       {"cols", space.size.cols},
            {"layouts", space.layouts_only}, {"max_pairs", or_null(space.max_pairs)},
            {"walls", space.walls},          {"letters", "sampled"}};
  // Absent otherwise, since stored results are compared by their options.
  if (stretch) json["stretch"] = {{"rows", stretch->size.rows}, {"cols", stretch->size.cols}};
  return json;
}

}  // namespace

ShardResult run_exhaust(std::span<const Submission> submissions, const ExhaustOptions& options,
                        Progress& progress) {
  const EnumerationSource source(options.space, options.stretch);
  const Schedule schedule = source.schedule(options.shard);
  const Run run{.command = "exhaust",
                .seed = options.stretch ? std::optional(options.stretch->seed) : std::nullopt,
                .judge = options.settings.judge,
                .options = json_of(options.space, options.stretch),
                .submissions = submissions,
                .total = source.size(),
                .shard = options.shard};
  Checkpoint checkpoint(options.checkpoint.value_or(""), run, schedule);
  BlockRunner runner({&source, submissions, run.judge});
  const Resumption resumption = checkpoint.resume(std::bind_front(&BlockRunner::run, &runner));
  const ResumePoint& start = resumption.start;
  ShardResult result{.run = run, .resumed = start.blocks > 0, .notes = resumption.notes};
  Findings& findings = result.findings;
  for (const Mismatch& mismatch : resumption.mismatches) {
    findings.failures.push_back(investigate(mismatch, source, options.settings, progress));
  }
  if (!findings.failures.empty()) return result;
  checkpoint.save(start);
  if (start.blocks > 0) {
    progress.note("going on from the checkpoint, after " + counted(start.tally.boards, "board"));
  }
  const Sample sample(source);
  const auto in_sample = estimate(run, sample, schedule, schedule.boards() - start.tally.boards,
                                  options.settings.jobs, progress);

  const Stopwatch watch;
  const auto keep_up = [&](const ResumePoint& passed, std::uint64_t boards) {
    progress.show_steps(boards, schedule.boards());
    if (in_sample.empty()) checkpoint.save_if_due(passed);
  };
  const RunResult done =
      run_pipeline({&source, submissions, run.judge}, schedule,
                   {.jobs = options.settings.jobs, .resume_from = start, .on_progress = keep_up});
  result.seconds = watch.seconds();
  result.loaded = checkpoint.loaded();
  if (in_sample.empty()) checkpoint.save(done.resume_point);

  findings.tally = done.mismatches.empty() ? done.resume_point.tally : done.tally;
  findings.complete = done.complete && findings.tally.boards == schedule.boards();
  for (const Mismatch& mismatch : done.mismatches) {
    findings.failures.push_back(investigate(mismatch, source, options.settings, progress));
  }
  // The run's own first failure comes first, since that is the same at any speed.
  for (const Mismatch& mismatch : done.mismatches.empty() ? in_sample : std::vector<Mismatch>()) {
    findings.failures.push_back(investigate(mismatch, sample, options.settings, progress));
    findings.failures.back().seen_after = {.first = sample.index_of(mismatch.index()), .count = 1};
  }
  findings.interrupted = is_interrupted();
  return result;
}

}  // namespace shisen
