#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "cli/commands/reports.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/options/solutions.hpp"
#include "cli/present/progress.hpp"
#include "cli/terminal.hpp"
#include "crosscheck/records/checkpoint.hpp"
#include "crosscheck/records/run_record.hpp"

namespace shisen::cli {
namespace {

constexpr double seconds_between_checkpoints = 1;
constexpr double sampling_seconds = 0.25;
constexpr double seconds_worth_a_warning = 3;

Space read_space(const Arguments& arguments) {
  const auto rows = arguments.small_whole("rows", 1, max_side);
  const auto cols = arguments.small_whole("cols", 1, max_side);
  if (!rows || !cols) throw UsageError("exhaust needs --rows and --cols");
  const Rules rules = read_rules(arguments);
  return {{*rows, *cols},
          arguments.has("layouts"),
          arguments.small_whole("max-pairs", 1, max_pairs(rules)),
          !arguments.has("no-walls"),
          rules.copies};
}

std::string describe(const Space& space, std::uint64_t count) {
  std::string text =
      fmt::format("{} of {}x{}", counted(count, space.layouts_only ? "layout" : "board"),
                  space.size.rows, space.size.cols);
  if (space.max_pairs) text += " with at most " + counted(*space.max_pairs, "pair");
  if (!space.walls) text += space.max_pairs ? " and no walls" : " with no walls";
  return text;
}

// Boards from all over a space, since the first ones have one pair and say little about the rest.
class Sample final : public Source {
 public:
  explicit Sample(const EnumerationSource& all) : all_(&all) {}

  void fill(std::uint64_t first, Batch& batch) const override {
    all_->fill(scramble(first + 1) % (all_->size() - batch.boards.size()), batch);
  }
  std::size_t batch_size() const override { return all_->batch_size(); }

 private:
  const EnumerationSource* all_;
};

class Exhausting {
 public:
  explicit Exhausting(const Arguments& arguments)
      : arguments_(arguments),
        space_(read_space(arguments)),
        source_(space_),
        schedule_(source_.schedule(read_shard(arguments))),
        judge_(read_judge(arguments, 0)),
        options_{.jobs = read_jobs(arguments)},
        submissions_(read_solutions(arguments.operands(), arguments)) {
    if (const auto path = arguments.text("checkpoint")) {
      checkpoint_.emplace(*path, run_identity(head()), schedule_);
      options_.resume_from = checkpoint_->load();
      checkpoint_->save(options_.resume_from);
    }
  }

  Report run() {
    const std::uint64_t done = options_.resume_from.tally.boards;
    if (done > 0) {
      warn(fmt::format("going on from the checkpoint, after {}", counted(done, "board")));
    }
    estimate(schedule_.boards() - done);

    const Stopwatch watch;
    const RunResult result = run_with_progress();
    const double seconds = watch.seconds();
    if (checkpoint_) checkpoint_->save(result.resume_point);

    Findings findings{result.mismatches.empty() ? result.resume_point.tally : result.tally};
    findings.complete = result.complete && findings.tally.boards == schedule_.boards();
    for (const Mismatch& mismatch : result.mismatches) {
      ReportedFailure reported = keep_failure(diagnose(mismatch, source_, judge_), arguments_);
      reported.replay = replay_command(reported);
      findings.failures.push_back(reported);
    }
    findings.interrupted = is_interrupted();

    Json json = head();
    add_findings(json, findings);
    json["seconds"] = seconds;
    return {findings.exit_code(), json, as_text(findings, seconds)};
  }

 private:
  Json head() const {
    Json json = json_header("exhaust", judge_.rules);
    json["options"] = {{"rows", space_.size.rows},       {"cols", space_.size.cols},
                       {"layouts", space_.layouts_only}, {"max_pairs", or_null(space_.max_pairs)},
                       {"walls", space_.walls},          {"letters", "sampled"}};
    json["options"].update(json_of(judge_.oracle));
    add_contest(json, submissions_, schedule_.shard, source_.size());
    return json;
  }

  void estimate(std::uint64_t boards) const {
    const bool all_built_in = std::ranges::all_of(submissions_, &Submission::is_built_in);
    if (boards < (all_built_in ? 500'000 : 5000)) return;
    const Sample sample(source_);
    const Stopwatch watch;
    const RunResult trial =
        run_pipeline({&sample, submissions_, judge_}, {{0, endless}, schedule_.block_size},
                     {options_.jobs, sampling_seconds});
    if (trial.tally.boards == 0 || !trial.mismatches.empty()) return;
    const double seconds = watch.seconds() * double(boards) / double(trial.tally.boards);
    if (seconds < seconds_worth_a_warning) return;
    warn(fmt::format("{} to go; estimate: {} on {}", counted(boards, "board"),
                     format_seconds(seconds), counted(options_.jobs, "job")));
  }

  RunResult run_with_progress() const {
    ProgressBar bar("exhaust",
                    double(options_.resume_from.tally.boards) / double(schedule_.boards() + 1));
    Stopwatch since_saved;
    RunOptions options = options_;
    options.on_progress = [&](const ResumePoint& resume_point, std::uint64_t boards) {
      bar.show_steps(boards, schedule_.boards());
      if (!checkpoint_ || since_saved.seconds() < seconds_between_checkpoints) return;
      checkpoint_->save(resume_point);
      since_saved = {};
    };
    return run_pipeline({&source_, submissions_, judge_}, schedule_, options);
  }

  std::string replay_command(const ReportedFailure& reported) const {
    const Failure& failure = reported.failure;
    const std::string rest =
        solution_flags(failure.solution, arguments_) + rules_flags(judge_.rules);
    if (!reported.saved.empty()) {
      return fmt::format("shisen check {} --boards {}", rest, shell_word(reported.saved));
    }
    std::string boards;
    for (const Board& board : failure.calls) {
      boards += " " + shell_word(write_board(board, Notation::jsonl));
    }
    return fmt::format("printf '%s\\n'{} | shisen check {} --boards -", boards, rest);
  }

  std::string as_text(const Findings& findings, double seconds) const {
    const Tally& tally = findings.tally;
    const Shard shard = schedule_.shard;
    std::string text = fmt::format(
        "Judged {} {}{} in {}{}.\n",
        tally.boards == source_.size() ? "all" : with_commas(tally.boards) + " of the",
        describe(space_, source_.size()),
        shard.count > 1 ? fmt::format(" (shard {}/{})", shard.index, shard.count) : "",
        format_seconds(seconds), options_.resume_from.blocks > 0 ? " since the checkpoint" : "");
    text += fmt::format("Solutions: {}\nRules: {}\n{}\n", list_names(submissions_),
                        shisen::describe(judge_.rules), describe_sampling(space_.layouts_only));
    if (findings.failures.empty()) text += describe_oracle_work(tally);
    return text + "\n" + describe_verdict(findings, name_subject(submissions_));
  }

  const Arguments& arguments_;
  Space space_;
  EnumerationSource source_;
  Schedule schedule_;
  Judge judge_;
  RunOptions options_;
  std::vector<Submission> submissions_;
  std::optional<Checkpoint> checkpoint_;
};

}  // namespace

Command exhaust_command() {
  return {
      "exhaust",
      "[SOLUTION...] --rows R --cols C",
      "cross-check solutions on every board of a size",
      "Every placement of walls, empty cells and pairs, under every alphabetical ranking of the\n"
      "pairs. Which letters stand for the ranks is sampled. With no SOLUTION, every built-in "
      "solver.",
      {{{"rows", "R", "rows of the boards"},
        {"cols", "C", "columns of the boards"},
        {"layouts", "", "only one ranking for each placement"},
        {"max-pairs", "K", "only boards with up to K pairs"},
        {"no-walls", "", "only boards without walls"},
        {"checkpoint", "FILE", "keep progress here; the same command goes on from it"},
        shard_option,
        jobs_option,
        json_option},
       rules_options(),
       oracle_options(),
       saving_options(),
       solution_options()},
      {"shisen exhaust my.cpp --rows 3 --cols 3",
       "shisen exhaust bitmask --rows 4 --cols 4 --layouts --checkpoint 4x4.ckpt",
       "shisen exhaust bitmask --rows 3 --cols 4 --shard 0/2 --json > 0.json"},
      [](const Arguments& arguments) { return deliver(Exhausting(arguments).run(), arguments); }};
}

}  // namespace shisen::cli
