#include "tools/fix/draft.hpp"

#include "base/interrupt.hpp"
#include "tools/fix/switched.hpp"

namespace shisen::fixing {
namespace {

// Drops the edits on the lines that the compiler names. False if there is none to drop.
bool drop_blamed_edits(Draft& draft, const SwitchedText& switched, const CompileError& error) {
  for (const int line : error.lines) {
    const std::size_t number =
        line < std::ssize(switched.edit_on_line) ? switched.edit_on_line[line] : 0;
    if (number > 0) draft.edits[number - 1] = nullptr;
  }
  if (draft.edits.size() == 1) draft.edits[0] = nullptr;
  return std::erase(draft.edits, nullptr) > 0;
}

}  // namespace

// In growing batches, since most edits fail early, and a session cannot be stopped within a batch.
Misses count_misses(std::unique_ptr<Session>& session, const Case& test, std::size_t allowed) {
  Misses misses;
  std::size_t call = 0;
  bool has_ended = false;
  const ReplyHandler judge = [&](const Reply& reply) {
    if (const auto symptom = reply.failure_against(test.answers[call])) {
      if (misses.count == 0) misses = {0, call, *symptom, misses.slowest_seconds};
      misses.count += reply.error ? test.calls.size() - call : 1;
    }
    misses.slowest_seconds = std::max(misses.slowest_seconds, reply.own_seconds);
    has_ended = reply.error.has_value();
    ++call;
    return true;
  };
  while (call < test.calls.size() && misses.count <= allowed && !has_ended) {
    session->answer(
        std::span(test.calls).subspan(call, std::min(call + 4, test.calls.size() - call)), judge);
  }
  if (has_ended) session.reset();
  return misses;
}

bool build_draft(Draft& draft, const Outline& outline, const Build& original, bool with_checks) {
  while (!draft.edits.empty()) {
    const SwitchedText switched = switch_between(outline, draft.edits);
    try {
      draft.program = original.draft(switched.text, with_checks);
      // If it cannot start, every edit would seem wrong. But C++ runs the solution's code to start.
      if (draft.program->runtime == Runtime::native) return true;
      if (const auto failure = failure_to_start(*draft.program)) throw SetupError(failure->text);
      return true;
    } catch (const CompileError& error) {
      if (!drop_blamed_edits(draft, switched, error)) return false;
    } catch (const NoSolution&) {
      if (draft.edits.size() > 1) throw;
      draft = {};
    }
  }
  return true;
}

Misses DraftRunner::run(std::size_t edit, const Case& test, std::size_t allowed) {
  throw_if_interrupted();
  const SessionOptions options{.max_seconds = test.call_seconds,
                               .checks_memory_after_batch = false};
  if (program_.runtime == Runtime::native) {
    Program program = program_;
    program.launch.environment.push_back(fmt::format("SHISEN_EDIT={}", edit + 1));
    std::unique_ptr<Session> session = program.start(options);
    return count_misses(session, test, allowed);
  }
  std::unique_ptr<Session>& session = sessions_[test.call_seconds];
  if (!session) session = program_.start(options);
  // The worker takes a board "#N" as the order to load edit N afresh.
  const Case request{{Board{{fmt::format("#{}", edit + 1)}}}, {Answer::cleared("loaded")}};
  if (count_misses(session, request, 0).count > 0) return {.count = test.calls.size()};
  return count_misses(session, test, allowed);
}

}  // namespace shisen::fixing
