#include "tools/check/other_builds.hpp"

#include "generators/stages/aimed.hpp"
#include "generators/stages/extremes.hpp"
#include "tools/diagnosis/causes.hpp"

namespace shisen {
namespace {

// From each sampled stage. A sanitized build is some twenty times slower.
constexpr PerPlan sample_share{120, 400, 4000};
// These builds may take so many times the solution's limit. They are never blamed for their time.
constexpr double allowed_slowdown = 6;
// Once a board was skipped there can be no pass, and the rest only looks for a quick failure.
constexpr double seconds_after_a_skip = 0.3;
// Memcheck gets one in this many of the sampled boards that are not tiny.
constexpr std::size_t one_in_larger = 16;

bool is_tiny(const Board& board) { return board.size().area() <= 100; }
bool is_sampled(const DrawnStage& stage) { return is_among(stage.name, "small mix limits aimed"); }

}  // namespace

// Large boards would take too long, so the only large ones are those at the limits.
Calls sample_of(std::span<const DrawnStage> stages, std::size_t plan) {
  constexpr std::uint64_t step = 23;
  const IndexRange share = added_by(plan, sample_share);
  Calls boards = plan == 0 ? example_boards() : Calls();
  for (const DrawnStage& stage : stages) {
    if (!is_sampled(stage)) continue;
    const std::size_t wanted = boards.size() + share.count;
    for (std::uint64_t index = share.first * step; boards.size() < wanted; index += step) {
      Board board = std::move(stage.source.boards({.first = index, .count = 1})[0]);
      if (board.size().area() <= max_small_cells) boards.push_back(std::move(board));
    }
  }
  if (plan == 0) append(boards, boards_at_every_limit());
  return boards;
}

std::uint64_t sample_size(std::span<const DrawnStage> stages, std::size_t plan) {
  return sample_share[plan] * std::ranges::count_if(stages, is_sampled) +
         boards_at_every_limit().size();
}

// Memcheck is a few hundred times as slow as the usual build. So it gets a sample by size, and may
// stop at the first board that takes it a second, once the tiny ones are done.
OtherRun OtherBuilds::run_sample(DebugKind kind, Calls sample) {
  const Debugger& build = debugger_.variant(kind);
  if (kind != DebugKind::memcheck || !build.works()) return run(kind, sample);
  std::size_t larger = 0;
  std::erase_if(
      sample, [&](const Board& board) { return !is_tiny(board) && larger++ % one_in_larger != 0; });
  std::ranges::sort(sample, {}, [](const Board& board) { return board.size().area(); });
  if (!memcheck_) memcheck_ = build.submission().start({.max_seconds = slow_seconds});
  auto failed = Replayer(build.submission(), setup_).run_in(*memcheck_, sample);
  if (failed) failed->call += memcheck_calls_.size();
  append(memcheck_calls_, sample);
  if (!failed) return {};

  memcheck_.reset();
  const Calls calls = std::exchange(memcheck_calls_, {});
  if (auto failure = failure_in(kind, calls, *failed)) return {.failure = std::move(failure)};
  const auto rest = std::span(calls).subspan(failed->call);
  return run(kind, rest.first(std::ranges::count_if(rest, is_tiny)));
}

OtherRun OtherBuilds::run(DebugKind kind, std::span<const Board> calls) {
  if (kind != DebugKind::checked && !debugger_.variant(kind).works()) {
    if (kind == DebugKind::gcc) return {};
    problem_ = debugger_.variant(kind).problem();
    return {.skipped = calls.size()};
  }
  OtherRun result;
  while (!calls.empty()) {
    const Debugger& build = debugger_.variant(kind);
    if (!build.works()) {
      throw SetupError(
          "the build that looks for undefined behaviour does not work here: " + build.problem(),
          Topic::sanitizer);
    }
    const auto failed = Replayer(build.submission(), setup_).run(calls, time_limit_for(kind));
    result.passed += failed ? failed->call : calls.size();
    if (!failed) break;
    result.failure = failure_in(kind, calls, *failed);
    if (result.failure) break;
    if (kind == DebugKind::checked) {
      kind = DebugKind::optimised;
      calls = calls.subspan(failed->call);
      continue;
    }
    if (is_undefined(failed->symptom)) problem_ = failed->reply.text;
    has_skipped_ = true;
    ++result.skipped;
    calls = calls.subspan(failed->call + 1);
  }
  return result;
}

// Nothing if the build is to blame, and not the solution. Valgrind lacks some instructions and
// rounds long doubles, so only Memcheck's own findings count there.
std::optional<FailedSession> OtherBuilds::failure_in(DebugKind kind, std::span<const Board> calls,
                                                     const FailedCall& failed) const {
  const Calls made(calls.begin(), calls.begin() + std::ptrdiff_t(failed.call) + 1);
  const bool is_finding = kind == DebugKind::memcheck ? is_memcheck_finding(failed.reply)
                                                      : is_undefined(failed.symptom);
  if (is_finding) return {{&debugger_.variant(kind).submission(), made, failed}};

  const Calls last{made.back()};
  if (const auto usual = Replayer(submission_, setup_).run(last)) {
    return {{&submission_, last, *usual}};
  }
  // Garbage in a variable that was never set can make a loop endless.
  const auto unset =
      kind == DebugKind::checked ? find_unset_value(last, debugger_, setup_) : std::nullopt;
  if (!unset) return std::nullopt;
  return {{&debugger_.variant(DebugKind::memcheck).submission(), last, *unset}};
}

// After one slow call of the unoptimised build, the optimised one takes over.
double OtherBuilds::time_limit_for(DebugKind kind) const {
  if (has_skipped_) return seconds_after_a_skip;
  return kind == DebugKind::checked ? slow_seconds : allowed_slowdown * submission_.call_seconds;
}

}  // namespace shisen
