#include "tools/jobs/exhaust.hpp"

#include "bruteforce/census.hpp"
#include "tools/jobs/cross_check_job.hpp"

namespace shisen {
namespace {

constexpr double sampling_seconds = 0.25;
constexpr double seconds_worth_an_estimate = 3;

// Boards from all over a space, since the first ones have one pair and say little about the rest.
std::uint64_t sampled_index(const Source& all, std::uint64_t number) {
  return scramble(number + 1) % all.size;
}

Source sample_of(const Source& all) {
  return source_by_index(all.batch_size, [&all](std::uint64_t number, Board& board) {
    board = all.boards({sampled_index(all, number), 1})[0];
    return "enumerated";
  });
}

// Times a sample, and says how long a long run will take. Returns what failed in the sample, which
// is a finding even if the run itself does not fail again.
std::vector<Mismatch> estimate_time(const Job<CheckedBlock>& job, const Source& sample,
                                    std::uint64_t boards, Progress& progress) {
  const RunSpec& run = job.run;
  const bool any_program = std::ranges::any_of(run.submissions, &Submission::has_own_process);
  if (boards < (any_program ? 5000 : 500'000)) return {};
  const Stopwatch watch;
  const auto trial = run_pipeline(cross_check_of(run.submissions, sample, run.setup),
                                  {{0, endless}, job.schedule.block_size},
                                  {.jobs = job.jobs, .seconds = sampling_seconds});
  if (trial.tally.boards == 0 || !trial.findings.empty()) return trial.findings;
  const double seconds = watch.seconds() * double(boards) / double(trial.tally.boards);
  if (seconds >= seconds_worth_an_estimate) {
    progress.note(fmt::format("{} to go; estimate: {} on {}", counted(boards, "board"),
                              format_seconds(seconds), counted(job.jobs, "job")));
  }
  return {};
}

Json options_json(const ExhaustOptions& options) {
  const Space& space = options.space;
  const std::optional<Stretch>& stretch = options.stretch;
  Json json{{"rows", space.size.rows},       {"cols", space.size.cols},
            {"layouts", space.layouts_only}, {"max_pairs", or_null(space.max_pairs)},
            {"walls", space.walls},          {"letters", "sampled"}};
  // These are absent otherwise, since stored results are compared by their options.
  if (options.pieces)
    json.update({{"rows", nullptr}, {"cols", nullptr}, {"pieces", *options.pieces}});
  if (stretch) json["stretch"] = {{"rows", stretch->size.rows}, {"cols", stretch->size.cols}};
  return json;
}

// Compares the totals of a whole run with the census, where that is quick. Returns whether it did.
bool confirm_by_census(const ExhaustOptions& options, const Findings& findings) {
  constexpr int max_quick_cells = 16;
  const Space& space = options.space;
  const bool is_whole = findings.verdict().is_pass() && options.shard.count == 1;
  const bool has_census = !options.pieces && space.walls && greedy_is_exact(space.rules);
  if (!is_whole || !has_census || space.size.area() > max_quick_cells) return false;
  std::uint64_t boards = 0;
  std::uint64_t solvable = 0;
  std::uint64_t rankings = 1;
  for (const LayoutCount& count : take_census(space.size, space.rules, options.settings.jobs)) {
    if (count.pairs > space.max_pairs.value_or(count.pairs)) break;
    if (!space.layouts_only) rankings *= count.pairs;
    boards += count.layouts * rankings;
    solvable += count.solvable * rankings;
  }
  if (boards == findings.tally.boards && solvable == findings.tally.solvable) return true;
  throw std::logic_error(fmt::format(
      "this is a bug in shisen, and says nothing about your solution: {} of {} boards were "
      "solvable, but the census has {} of {}",
      findings.tally.solvable, findings.tally.boards, solvable, boards));
}

}  // namespace

RunSpec run_spec_of(std::span<const Submission> submissions, const ExhaustOptions& options,
                    std::uint64_t total) {
  return {.command = "exhaust",
          .seed = options.stretch ? std::optional(options.stretch->seed) : std::nullopt,
          .setup = options.settings.setup,
          .options = options_json(options),
          .submissions = submissions,
          .total = total,
          .shard = options.shard};
}

ExhaustResult run_exhaust(std::span<const Submission> submissions, const ExhaustOptions& options,
                          Progress& progress) {
  const Source source = options.pieces
                            ? tight_source(*options.pieces, options.space, options.stretch)
                            : enumeration_source(options.space, options.stretch);
  const RunSpec run = run_spec_of(submissions, options, source.size);
  Job job = cross_check_job(run, source, enumeration_schedule(source, options.shard),
                            options.settings, options.checkpoint, progress);

  // If the sample fails, nothing is saved: a later run from the checkpoint would pass.
  const Source sample = sample_of(source);
  std::vector<Mismatch> in_sample;
  job.on_start = [&](const Tally& done) {
    in_sample = estimate_time(job, sample, job.schedule.boards() - done.boards, progress);
    return in_sample.empty();
  };
  ExhaustResult result{run_job(job, progress)};

  // The run's own first failure is preferred, since that is the same at any speed.
  std::vector<Failure>& failures = result.findings.failures;
  if (!failures.empty()) return result;
  for (const Mismatch& mismatch : in_sample) {
    failures.push_back(investigate(submissions, mismatch, sample, options.settings, progress));
    failures.back().seen_after = {.first = sampled_index(source, mismatch.index()), .count = 1};
  }
  result.is_confirmed_by_census = confirm_by_census(options, result.findings);
  return result;
}

Json json_of(const ExhaustResult& result) {
  Json json = json_of<Tally>(result);
  json.update(
      {{"confirmed_by_census", result.is_confirmed_by_census}, {"seconds", result.seconds}});
  return json;
}

}  // namespace shisen
