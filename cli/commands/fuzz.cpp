#include "base/hash.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "cli/commands/reports.hpp"
#include "cli/input.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/options/solutions.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/progress.hpp"
#include "cli/terminal.hpp"
#include "crosscheck/pipeline.hpp"

namespace shisen::cli {
namespace {

constexpr std::uint64_t default_count = 100'000;
constexpr std::uint64_t largest_block = 4096;

class Fuzzing {
 public:
  explicit Fuzzing(const Arguments& arguments)
      : arguments_(arguments),
        path_(read_boards_path(arguments)),
        spec_(read_stream(arguments)),
        index_(read_index(arguments)),
        count_(arguments.whole("count", 1, endless)),
        seconds_(arguments.decimal("duration", some_seconds)),
        shard_(read_shard(arguments)),
        jobs_(read_jobs(arguments)) {
    arguments.exclude("count", {"duration"});
    arguments.exclude("boards", {"duration"});
    if (path_ && !arguments.has("seed")) spec_.seed = 0;
    if (!path_ && !seconds_ && !count_) count_ = index_ ? 1 : default_count;
    if (shard_.count > 1 && !path_ && !arguments.has("seed")) {
      throw UsageError("--shard needs --seed, so that all the shards draw the same boards");
    }
    judge_ = read_judge(arguments, spec_.seed);
  }

  Report run() {
    if (path_) {
      run_file(*path_);
    } else {
      run_stream();
    }
    findings_.interrupted = is_interrupted();
    return {findings_.exit_code(), as_json(), as_text()};
  }

 private:
  void prepare() {
    submissions_ = read_solutions(arguments_.operands(), arguments_);
    watch_ = {};
  }

  void run_stream() {
    const StreamSource source(spec_);
    prepare();
    findings_.complete = judge(source, {index_.value_or(0), count_.value_or(endless)});
    if (seconds_) findings_.complete = findings_.tally.boards > 0 && !is_interrupted();
  }

  void run_file(const std::string& path) {
    BoardFile file(path, judge_.rules);
    prepare();
    const std::uint64_t max = count_.value_or(endless);
    findings_.complete = true;
    for (std::uint64_t first = 0; findings_.complete && first < max;) {
      std::vector<Board> boards = file.next_chunk();
      if (boards.empty()) break;
      for (const Board& board : boards) {
        hash_ = hash_text(write_board(board, Notation::plain), hash_);
      }
      const ListSource source(std::move(boards), "file", first);
      findings_.complete = judge(source, {first, std::min(source.size(), max - first)});
      first += source.size();
    }
  }

  bool judge(const Source& source, IndexRange range) {
    const Schedule schedule{range, block_size_for(range.count, largest_block), shard_};
    const RunResult result = run_with_progress({&source, submissions_, judge_}, schedule);
    findings_.tally += result.tally;
    elapsed_ = watch_.seconds();
    for (const Mismatch& mismatch : result.mismatches) {
      const Failure failure = diagnose(mismatch, source, judge_);
      findings_.failures.push_back(keep_failure(failure, arguments_));
      findings_.failures.back().replay = replay_command(mismatch, failure);
    }
    return result.complete;
  }

  RunResult run_with_progress(const CrossCheck& check, const Schedule& schedule) const {
    ProgressBar bar("fuzz");
    const auto show = [&](const ResumePoint& /*resume_point*/, std::uint64_t boards) {
      if (!seconds_) return bar.show_steps(boards, schedule.boards());
      bar.show(watch_.seconds() / *seconds_, counted(boards, "board"));
    };
    return run_pipeline(check, schedule, {jobs_, seconds_.value_or(no_time_limit), {}, show});
  }

  std::string replay_command(const Mismatch& mismatch, const Failure& failure) const {
    const std::string start = "shisen fuzz " + solution_flags(failure.solution, arguments_);
    if (path_) return start + " --boards " + shell_word(*path_) + rules_flags(judge_.rules);
    if (failure.kind != FailureKind::state_leak) {
      return fmt::format("{}{} --index {}", start, stream_flags(spec_), mismatch.index());
    }
    // The same count gives the same blocks, and so the same calls before the board.
    const std::string length = count_ ? fmt::format("--count {}", *count_) : "--duration 3600";
    return fmt::format("{}{} --index {} {}", start, stream_flags(spec_), mismatch.calls.first,
                       length);
  }

  Json as_json() const {
    Json json = json_header("fuzz", judge_.rules, spec_.seed);
    Json& options = json["options"];
    options = path_ ? Json{{"boards_hash", in_hex(hash_)}} : json_of(spec_);
    options["index"] = std::to_string(index_.value_or(0));
    options["count"] = count_ ? Json(std::to_string(*count_)) : Json();
    options["duration"] = or_null(seconds_);
    options.update(json_of(judge_.oracle));
    add_contest(json, submissions_, shard_, path_ ? std::nullopt : count_);
    add_findings(json, findings_);
    return json;
  }

  std::string as_text() const {
    const Tally& tally = findings_.tally;
    const std::string from =
        path_ ? printable(*path_) : fmt::format("{}, seed {}", spec_.family, spec_.seed);
    const std::string part =
        shard_.count > 1 ? fmt::format(", shard {}/{}", shard_.index, shard_.count) : "";
    const std::string head = fmt::format(
        "Judged {} ({}{}) in {}, {} a second.\nSolutions: {}\n\n", counted(tally.boards, "board"),
        from, part, format_seconds(elapsed_),
        with_commas(std::uint64_t(double(tally.boards) / elapsed_)), list_names(submissions_));
    const bool shows_coverage = findings_.failures.empty() && tally.boards > 0;
    return head + (shows_coverage ? describe_coverage(tally) + "\n" : "") +
           describe_verdict(findings_, name_subject(submissions_));
  }

  const Arguments& arguments_;
  std::optional<std::string> path_;
  StreamSpec spec_;
  std::optional<std::uint64_t> index_;
  std::optional<std::uint64_t> count_;
  std::optional<double> seconds_;
  Shard shard_;
  int jobs_;
  Judge judge_;
  std::vector<Submission> submissions_;
  Stopwatch watch_;
  double elapsed_ = 0;
  std::uint64_t hash_ = hash_text("");
  Findings findings_;
};

}  // namespace

Report fuzz_report(const Arguments& arguments) { return Fuzzing(arguments).run(); }

Command fuzz_command() {
  return {
      "fuzz",
      "[SOLUTION...]",
      "cross-check solutions against the oracle on random boards",
      "With no SOLUTION, every built-in solver and vector back end. For a seed and a count, the\n"
      "result is the same at any --jobs. It stops at the first disagreement, and shrinks it.",
      {stream_options(),
       {{"count", "N", "how many boards (default: 100000)"},
        {"duration", "SECONDS", "run for this long instead"},
        shard_option,
        jobs_option,
        json_option},
       rules_options(),
       oracle_options(),
       saving_options(),
       solution_options()},
      {"shisen fuzz", "shisen fuzz bitmask --rows 100 --cols 100 --pairs 26 --duration 10",
       "shisen fuzz no-restart --seed 1"},
      [](const Arguments& arguments) { return deliver(fuzz_report(arguments), arguments); }};
}

}  // namespace shisen::cli
