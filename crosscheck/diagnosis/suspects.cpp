#include "crosscheck/diagnosis/suspects.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "base/translate.hpp"
#include "crosscheck/diagnosis/likely_cause.hpp"
#include "crosscheck/diagnosis/trace.hpp"

namespace shisen {
namespace {

constexpr std::size_t max_suspects = 3;
constexpr int trace_milliseconds = 250;
constexpr double call_seconds = 2;
constexpr double experiment_seconds = 5;
constexpr double tracing_seconds = 0.6;
// With fewer boards than these on either side, a line could tell them apart by chance.
constexpr int min_failing = 5;
constexpr int min_passing = 30;

// The outermost loop that the line is in, going by indentation. The line itself if there is none.
Place loop_around(Place place) {
  const std::string text = read_file(place.file);
  const auto lines = split(text, '\n');
  std::size_t depth = npos;
  for (int line = std::min(place.line, static_cast<int>(lines.size())); line > 0; --line) {
    const std::string_view code = trimmed(lines[line - 1]);
    const std::size_t indent = lines[line - 1].find_first_not_of(" \t");
    if (code.empty() || is_one_of(code[0], "{#/") || indent >= depth) continue;
    depth = indent;
    const std::string_view word = code.substr(0, code.find_first_of(" ({"));
    if (word == "while" || word == "for" || word == "do") place.line = line;
  }
  return place;
}

// The place that is on the stack most often, if it is there more than twice.
std::optional<Place> recursion_in(const std::vector<Place>& stack) {
  const auto depth_at = [&](const Place& place) { return std::ranges::count(stack, place); };
  const auto deepest = std::ranges::max_element(stack, {}, depth_at);
  if (deepest == stack.end() || depth_at(*deepest) <= 2) return std::nullopt;
  return *deepest;
}

class Search {
 public:
  Search(const Calls& calls, const Debugger& debugger, const Judge& judge)
      : calls_(calls), debugger_(debugger), build_(debugger.build()), judge_(judge) {}

  std::vector<Suspect> suspects;
  std::string cause;

  std::optional<FailedCall> run() const { return run(debugger_.submission()); }

  // The debug build has a far larger stack, so it gets the usual one for this.
  void blame_overflow() {
    Built built = build_.built;
    built.launch.stack_bytes = std::min(built.launch.stack_bytes, native_stack_bytes);
    const auto failed = run(interpreted(with_build(debugger_.submission(), built)));
    const std::vector<Place> stack = failed ? build_.stack_of(failed->reply) : std::vector<Place>();
    if (const auto recursion = recursion_in(stack)) {
      add(*recursion, tr("this recursion overflows the stack"));
      cause =
          tr("the recursion at line {} goes too deep, and overflows the stack", recursion->line);
    } else if (!stack.empty()) {
      add(stack[0], tr("the stack overflows here"));
    }
  }

  void blame_stack(const Reply& reply) {
    const std::string finding = sanitizer_finding(reply.printed);
    std::string why = finding.empty() ? tr("it fails here") : finding;
    for (const Place& place : build_.stack_of(reply)) {
      add(place, std::exchange(why, tr("called from here")) + warning_about(place));
    }
  }

  // A variable is read before it is set if the calls end differently with garbage in it and with 0.
  void blame_unset_locals(bool zero_cures) {
    if (!debugger_.submission().language().is_native) return;
    const Debugger& chosen = debugger_.variant({UnsetLocals::chosen});
    if (!chosen.works()) return;
    const std::vector<Variable> variables =
        fewest_that(zero_cures, chosen.submission(), "SHISEN_ZERO=", chosen.build().unset_locals);
    if (variables.empty() || run(chosen.submission()).has_value() != zero_cures) return;
    for (const Variable& variable : variables) {
      const std::string why =
          zero_cures
              ? tr("`{}` is read before it is set; starting it at 0 gives the right answer here",
                   variable.name)
              : tr("`{}` is read before it is set; the call fails if it happens to hold 0",
                   variable.name);
      add(variable.declared, why + warning_about(variable.declared, variable.name));
      if (cause.empty()) {
        cause =
            tr("it reads `{}` (line {}) before it is set", variable.name, variable.declared.line);
      }
    }
  }

  // For a variable that could not be named.
  void suspect_an_unset_local() {
    if (!debugger_.submission().language().is_native) return;
    const bool fails_with_garbage = run().has_value();
    for (const UnsetLocals other : {UnsetLocals::zero, UnsetLocals::positive}) {
      const Debugger& variant = debugger_.variant({other});
      if (!variant.works() || run(variant.submission()).has_value() == fails_with_garbage) continue;
      cause =
          tr("it reads a local variable before it is set: the result depends on what that holds");
      return;
    }
  }

  void blame_globals() {
    const std::string setting = fmt::format("SHISEN_RESET={} ", calls_.size() - 1);
    for (const Variable& variable :
         fewest_that(/*pass=*/true, debugger_.submission(), setting, build_.globals())) {
      add(variable.declared, tr("`{}` keeps its value between calls; resetting it before the last "
                                "call gives the right answer",
                                variable.name));
      if (cause.empty()) {
        cause = tr("`{}` (line {}) keeps its value from one call to the next", variable.name,
                   variable.declared.line);
      }
    }
  }

  void blame_hot_spots() {
    Replayer replayer(traced(debugger_.submission(), trace_milliseconds), judge_);
    const Reply reply = replayer.try_each(calls_, HUGE_VAL, call_seconds).back().reply;
    const std::vector<Place> stack = build_.stack_of(reply);
    if (const auto recursion = recursion_in(stack)) {
      add(*recursion, tr("this recursion was {} calls deep when it was stopped",
                         std::ranges::count(stack, *recursion)));
    }
    const Trace trace = trace_of(reply);
    std::pair<int, Place> hottest;
    for (const auto& [key, place] : locate(trace)) {
      hottest = std::max(hottest, {trace.at(key), place});
    }
    if (hottest.first > 1) {
      add(hottest.second, tr("the hottest line: it ran {} times in a sample of the call",
                             with_commas(hottest.first)));
    }
    if (!stack.empty()) {
      add(loop_around(stack.back()), tr("`solution` had not come out of this when it was stopped"));
    }
  }

  void blame_telltale_lines() {
    Replayer replayer(traced(debugger_.submission(), trace_milliseconds), judge_);
    std::vector<std::pair<bool, Trace>> runs;
    Trace all;
    for (const Probe& probe :
         replayer.try_each(boards_like(calls_.back()), tracing_seconds, call_seconds)) {
      if (probe.reply.error) continue;
      const Trace& trace = runs.emplace_back(probe.passed(), trace_of(probe.reply)).second;
      all.insert(trace.begin(), trace.end());
    }
    const auto passing = std::ranges::count(runs, true, &std::pair<bool, Trace>::first);
    const auto failing = std::ssize(runs) - passing;
    if (failing < min_failing || passing < min_passing || runs[0].first) return;
    const auto places = locate(all);
    std::map<Place, std::set<std::size_t>> runs_through;
    for (std::size_t run = 0; run < runs.size(); ++run) {
      for (const auto& [key, count] : runs[run].second) {
        if (places.contains(key)) runs_through[places.at(key)].insert(run);
      }
    }
    for (const auto& [place, through] : runs_through) {
      const auto passed = [&](std::size_t run) { return runs[run].first; };
      if (std::ssize(through) != failing || std::ranges::any_of(through, passed)) continue;
      add(place, tr("this line runs on all {} failing boards that were traced, and on none of {} "
                    "passing ones",
                    failing, passing));
    }
  }

 private:
  std::optional<FailedCall> run(const Submission& build) const {
    return Replayer(build, judge_).run(calls_, call_seconds);
  }

  std::map<std::string, Place> locate(const Trace& trace) const {
    Words keys;
    for (const auto& [key, count] : trace) keys.push_back(key);
    return build_.locate(keys);
  }

  // The fewest of the variables that make the calls pass, or fail, when the setting names them.
  std::vector<Variable> fewest_that(bool pass, const Submission& build, const std::string& setting,
                                    std::vector<Variable> variables) const {
    const auto suffice = [&](const std::vector<Variable>& some) {
      const Submission changed =
          with_environment(build, {setting + join(some, " ", &Variable::key)});
      return !some.empty() && run(changed).has_value() != pass;
    };
    if (!suffice(variables)) return {};
    const Stopwatch watch;
    for (std::size_t at = variables.size(); at-- > 0;) {
      if (watch.seconds() > experiment_seconds) return {};
      std::vector<Variable> fewer = variables;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(at));
      if (suffice(fewer)) variables = std::move(fewer);
    }
    return variables;
  }

  std::string warning_about(const Place& place, const std::string& variable = "") const {
    const std::string start = fmt::format("{}:{}:", place.file.string(), place.line);
    for (const std::string_view line : split(build_.compiler_warnings, '\n')) {
      const std::size_t text = line.find("warning: ");
      const bool names_it =
          contains(line, "‘" + variable + "’") || contains(line, "'" + variable + "'");
      if (text != npos && (line.starts_with(start) || names_it)) {
        return "; " + tr("the compiler warns: {}", line.substr(line.find(' ', text) + 1));
      }
    }
    return {};
  }

  void add(const Place& place, std::string why) {
    const std::string text = read_file(place.file);
    const auto lines = split(text, '\n');
    if (suspects.size() == max_suspects || place.line < 1 || place.line > std::ssize(lines) ||
        !seen_.insert(place).second) {
      return;
    }
    const auto& job = debugger_.submission().program->job;
    std::error_code absent;
    const bool is_main = job && fs::equivalent(place.file, job->source, absent);
    suspects.push_back({.file = is_main ? job->name : fs::proximate(place.file).string(),
                        .line = place.line,
                        .why = std::move(why),
                        .code = std::string(trimmed(lines[place.line - 1]))});
  }

  const Calls& calls_;
  const Debugger& debugger_;
  const DebugBuild& build_;
  const Judge& judge_;
  std::set<Place> seen_;
};

}  // namespace

std::string sanitizer_finding(std::string_view printed) {
  const auto after = [&](std::string_view mark, std::string_view end) {
    const std::size_t at = printed.find(mark);
    const std::string_view rest = at == npos ? "" : printed.substr(at + mark.size());
    return std::string(rest.substr(0, std::min(rest.find(end), rest.find('\n'))));
  };
  if (std::string what = after("runtime error: ", "\n"); !what.empty()) return what;
  if (const std::string what = after("Assertion '", "' failed"); !what.empty()) {
    return tr("it breaks a rule of the standard library: {}", what);
  }
  const std::string what = after("ERROR: AddressSanitizer: ", " ");
  // It also speaks when the program ends itself.
  if (what.empty() || what == "ABRT") return {};
  return tr("it uses memory that is not its own ({})", what);
}

std::vector<Suspect> find_hot_spots(const Calls& calls, const Debugger& debugger,
                                    const Judge& judge) {
  Search search(calls, debugger, judge);
  search.blame_hot_spots();
  return search.suspects;
}

void find_suspects(Failure& failure, const Debugger& debugger, const Judge& judge) {
  Search search(failure.calls, debugger, judge);
  const bool runs_away = failure.symptom == FailureKind::timeout ||
                         failure.symptom == FailureKind::memory ||
                         failure.symptom == FailureKind::output_limit;
  if (failure.kind == FailureKind::state_leak) {
    if (search.run()) search.blame_globals();
  }
  const bool is_undefined = failure.kind == FailureKind::undefined_behaviour;
  if (failure.is_stack_overflow) {
    search.blame_overflow();
  } else if (runs_away) {
    search.blame_unset_locals(/*zero_cures=*/true);
    search.blame_hot_spots();
  } else if (const auto failed = search.run(); failed && failed->call + 1 == failure.calls.size()) {
    search.blame_unset_locals(/*zero_cures=*/true);
    // What the usual build makes of an unset variable is luck, and must not decide the kind.
    if (!search.cause.empty() && failure.calls.size() == 1)
      failure.kind = FailureKind::undefined_behaviour;
    search.blame_stack(failed->reply);
    if (search.suspects.empty() && failure.kind == FailureKind::wrong_answer) {
      search.blame_telltale_lines();
    }
  } else if (!failed && failure.calls.size() == 1) {
    search.blame_unset_locals(/*zero_cures=*/false);
  }
  if (is_undefined && search.cause.empty()) search.suspect_an_unset_local();
  failure.suspects = std::move(search.suspects);
  if (!search.cause.empty()) failure.likely_cause = std::move(search.cause);
}

}  // namespace shisen
