#include "tools/check/stages.hpp"

#include "crosscheck/referee.hpp"
#include "generators/stages/extremes.hpp"
#include "tools/diagnosis/failure.hpp"

namespace shisen {
namespace {

// From each drawn stage. A sanitized build is some twenty times slower.
constexpr PerPlan sanitized_share{120, 400, 4000};

// For boards that every plan has.
Stage::Run only_once(const std::function<bool(StageReport&)>& run) {
  return [run](StageReport& stage, std::size_t plan) { return plan > 0 || run(stage); };
}

// A board past the judge's size was saved from a run that asked for one, and this run did not.
std::vector<Calls> failures_to_replay(const fs::path& folder, Progress& progress) {
  auto failures = load_failures(folder);
  const std::size_t skipped =
      std::erase_if(failures, [&](auto& calls) { return std::ranges::any_of(calls, is_oversize); });
  if (skipped > 0) {
    progress.note(fmt::format("not replayed: {} with a side over {}; give one as your own boards",
                              counted(skipped, "saved failure"), judge_side));
  }
  return failures;
}

std::string source_text_of(const Submission& submission) {
  if (!submission.has_source()) return {};
  const Build& build = *submission.build;
  std::string text = build.bytes();
  for (const fs::path& file : build.other_sources()) text += read_file(file);
  for (const std::string& file : build.job().options.sources) text += read_file(file);
  return text;
}

}  // namespace

Stages::Stages(Trial& trial)
    : trial_(trial),
      setup_(trial.options().settings.setup),
      saved_(failures_to_replay(trial.options().settings.failures_folder, trial.progress())),
      drawn_(drawn_stages(setup_, source_text_of(trial.submission()))) {
  trial.result().saved_failures = saved_.size();
  add_given_stages();
  for (const DrawnStage& drawn : drawn_) add_drawn(drawn);
  if (trial.submission().has_source() && trial.submission().is_native()) add_cpp_stages();
}

void Stages::add_given_stages() {
  const auto add = [&](StageReport report, std::uint64_t boards, const auto& run) {
    report.total = boards;
    table_.push_back({.report = std::move(report),
                      .boards = {boards, boards, boards},
                      .run = only_once(run),
                      .is_always_shown = true});
  };
  add({"examples", tr("the examples of the problem")}, example_boards().size(),
      [this](StageReport& stage) { return run_given(stage, example_boards()); });

  if (const auto& file = trial_.options().own_boards) {
    const auto own = std::make_shared<BoardFile>(*file, setup_.rules, require_right_answer);
    add({"own", tr("your own boards")}, 0,
        [this, own](StageReport& stage) { return run_own_boards(stage, *own); });
  }

  std::uint64_t saved_boards = 0;
  for (const Calls& calls : saved_) saved_boards += calls.size();
  const std::string folder = trial_.options().settings.failures_folder;
  add({"saved", tr("{} replayed from {}", counted(saved_.size(), "failure"), folder)}, saved_boards,
      [this](StageReport& stage) { return run_saved(stage); });
}

void Stages::add_drawn(const DrawnStage& drawn) {
  const auto run = [this, &drawn](StageReport& stage, std::size_t plan) {
    return trial_.run(stage, *drawn.source, drawn.schedule(plan));
  };
  const auto run_more = [this, &drawn](StageReport& stage, double seconds) {
    const IndexRange rest{.first = stage.minimum,
                          .count = drawn.total.value_or(endless) - stage.minimum};
    trial_.run(stage, *drawn.source, {rest, drawn.later_block}, seconds);
  };
  table_.push_back({.report = {.name = drawn.name, .summary = drawn.summary, .total = drawn.total},
                    .boards = drawn.boards,
                    .run = run,
                    .run_more = run_more,
                    .covers = drawn.covers});
  if (drawn.name == "limits")
    table_.back().run_first = std::bind_front(&Trial::run_deepest, &trial_);
  if (is_among(drawn.name, "small mix limits aimed")) sampled_.push_back(drawn.source.get());
}

void Stages::add_cpp_stages() {
  const auto add = [this](StageReport report, PerPlan boards,
                          const std::vector<DebugKind>& builds) {
    const auto run = [this, builds](StageReport& stage, std::size_t plan) {
      const Calls sample = sample_for(plan);
      return std::ranges::all_of(builds, [&](DebugKind build) {
        return trial_.run_in(build, stage, sample, /*is_a_sample=*/true);
      });
    };
    table_.push_back(
        {.report = std::move(report), .boards = boards, .run = run, .other_builds = builds});
  };
  if (trial_.examiner().finds_undefined()) {
    PerPlan boards = sanitized_share;
    for (std::uint64_t& count : boards) count = count * sampled_.size() + at_limits_.size();
    add({"sanitized", tr("boards again, with checks for undefined behaviour")}, boards,
        {DebugKind::checked, DebugKind::memcheck});
  }
  add({"gcc", tr("boards again, in GCC's build")}, {}, {DebugKind::gcc});
}

// In one process, in the order given.
bool Stages::run_given(StageReport& stage, const Calls& boards) {
  const ListSource source(boards, stage.name);
  return trial_.run(stage, source,
                    {.range = {.count = source.size()}, .block_size = source.size()});
}

bool Stages::run_in_other_builds(const Calls& boards) {
  for (Stage& stage : table_) {
    for (const DebugKind build : stage.other_builds) {
      if (!boards.empty() && !trial_.run_in(build, stage.report, boards)) return false;
    }
  }
  return true;
}

// The other builds are slow to start, so they get all the failures in one process.
bool Stages::run_saved(StageReport& stage) {
  Calls all;
  for (const Calls& calls : saved_) {
    if (!run_given(stage, calls)) return false;
    append(all, calls);
  }
  return run_in_other_builds(all);
}

// The file may be endless, so its boards are counted as they come.
bool Stages::run_own_boards(StageReport& stage, BoardFile& file) {
  bool has_warned = false;
  const auto next = [&] { return file.next_chunk(bytes_of_one_process); };
  for (Calls boards = next(); !boards.empty(); boards = next()) {
    const bool is_piped = !fs::is_regular_file(trial_.options().own_boards.value_or(""));
    if (is_piped && stage.minimum == 0) trial_.result().piped_boards = boards;
    stage.total = stage.minimum += boards.size();
    if (std::ranges::any_of(boards, is_oversize) && !std::exchange(has_warned, true)) {
      trial_.result().warnings.push_back(
          {"past-judge-limits",
           tr("some of your boards are larger than 100x100, which the judge's never are")});
    }
    if (!run_given(stage, boards) || !run_in_other_builds(boards)) return false;
  }
  return true;
}

// What a plan adds for the slower builds. Large boards would take too long, so the only large ones
// are those at the limits.
Calls Stages::sample_for(std::size_t plan) const {
  constexpr std::uint64_t step = 23;
  const IndexRange share = added_by(plan, sanitized_share);
  Calls boards = plan == 0 ? example_boards() : Calls();
  for (const Source* source : sampled_) {
    std::uint64_t index = share.first * step;
    for (std::uint64_t taken = 0; taken < share.count; index += step) {
      Board board = std::move(source->boards({.first = index, .count = 1})[0]);
      if (board.size().area() > max_small_cells) continue;
      boards.push_back(std::move(board));
      ++taken;
    }
  }
  if (plan == 0) append(boards, at_limits_);
  return boards;
}

}  // namespace shisen
