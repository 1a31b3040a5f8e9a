// Finds the lines that have to do with a failure, by running a debug build.

#include <algorithm>

#include "base/clock.hpp"
#include "base/translate.hpp"
#include "tools/diagnosis/causes.hpp"

namespace shisen {
namespace {

constexpr std::size_t max_suspects = 3;
constexpr double call_seconds = 2;
constexpr double experiment_seconds = 5;

// The outermost loop that the line is in, going by indentation. The line itself if there is none.
SourceLine loop_around(SourceLine place, std::string_view text) {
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
std::optional<SourceLine> recursion_in(const std::vector<SourceLine>& stack) {
  const auto depth_at = [&](const SourceLine& place) { return std::ranges::count(stack, place); };
  const auto deepest = std::ranges::max_element(stack, {}, depth_at);
  if (deepest == stack.end() || depth_at(*deepest) <= 2) return std::nullopt;
  return *deepest;
}

// The conditions are those of GCC's library, which Clang uses too.
std::string explain_assertion(const std::string& condition) {
  if (contains(condition, "size()") || contains(condition, "_Nm")) {
    return tr("it uses an index outside a vector, a string or an array");
  }
  if (contains(condition, "empty()")) return tr("it takes an element from an empty container");
  if (contains(condition, "_M_is_engaged")) return tr("it takes the value of an empty optional");
  return tr("it breaks a rule of the standard library: {}", condition);
}

bool is_main_file(const fs::path& file, const Build& build) {
  std::error_code absent;
  return fs::equivalent(file, build.job().source, absent);
}

// The solution's own file may have been saved since it was built.
std::string text_as_built(const fs::path& file, const Build& build) {
  return is_main_file(file, build) ? decode_source(build.bytes()) : read_source(file);
}

// Nothing if the file has no such line.
std::optional<Suspect> suspect_at(const SourceLine& place, const std::string& why,
                                  const Build& build) {
  const std::string text = text_as_built(place.file, build);
  const auto lines = split(text, '\n');
  if (place.line < 1 || place.line > std::ssize(lines)) return std::nullopt;
  const std::string file = is_main_file(place.file, build)
                               ? build.job().name
                               : build.job().shown_path(place.file).string();
  return Suspect{file, place.line, why, std::string(trimmed(lines[place.line - 1]))};
}

class SuspectSearch {
 public:
  SuspectSearch(const Calls& calls, const Debugger& debugger, const OracleSetup& setup)
      : calls_(calls), debugger_(debugger), build_(debugger.build()), setup_(setup) {}

  Diagnosis found;

  std::optional<FailedCall> run() const { return run(debugger_.submission()); }

  // The debug build has a far larger stack, so it gets the usual one for this.
  void blame_overflow() {
    Program program = build_.program;
    program.launch.stack_bytes = std::min(program.launch.stack_bytes, native_stack_bytes);
    const auto failed = run(debugger_.submission().with_program(program).interpreted());
    const std::vector<SourceLine> stack =
        failed ? build_.stack_of(failed->reply) : std::vector<SourceLine>();
    if (const auto recursion = recursion_in(stack)) {
      add(*recursion, tr("this recursion overflows the stack"));
      set_cause(tr("a recursion goes too deep, and overflows the stack"));
    } else if (!stack.empty()) {
      add(stack[0], tr("the stack overflows here"));
    }
  }

  void blame_stack(const Reply& reply) {
    const std::string finding = sanitizer_finding(reply.printed);
    std::string why = finding.empty() ? tr("it fails here") : finding;
    for (const SourceLine& place : build_.stack_of(reply)) {
      add(place, std::exchange(why, tr("called from here")) + warning_about(place));
    }
  }

  // Memcheck says where an unset value is used. Only the compiler can say which variable it may be.
  bool blame_unset_value() {
    const auto unset = find_unset_value(calls_, debugger_, setup_);
    if (!unset) return false;
    std::vector<CompilerWarning> warnings = build_.warnings;
    std::erase_if(warnings, [](const auto& warning) { return warning.unset_variable.empty(); });
    // What lies outside an array is often unset too, and a sanitizer explains that better.
    const auto failed = warnings.empty() ? run() : std::nullopt;
    const std::string finding = failed ? sanitizer_finding(failed->reply.printed) : "";
    if (!finding.empty() && !finding.starts_with("load of value")) return false;

    std::set<std::string> names;
    for (const CompilerWarning& warning : warnings) {
      names.insert("`" + warning.unset_variable + "`");
      add(warning.place, tr("the compiler warns: {}", warning.text));
    }
    const auto stack = debugger_.variant(DebugKind::memcheck).build().stack_of(unset->reply);
    if (!stack.empty()) add(stack[0], sanitizer_finding(unset->reply.printed));
    found.likely_cause =
        tr("it reads a variable before it is set: the result depends on what that holds");
    if (!names.empty())
      found.likely_cause += "; " + tr("the compiler suspects {}", join(names, ", "));
    return true;
  }

  void blame_globals() {
    for (const Variable& variable : fewest_to_reset(build_.globals())) {
      add(variable.declared, tr("`{}` keeps its value between calls; resetting it before the last "
                                "call gives the right answer",
                                variable.name));
      set_cause(tr("`{}` keeps its value from one call to the next", variable.name));
    }
  }

  // Where a call was when it was stopped.
  void blame_stopped_call() {
    const std::vector<SourceLine> stack =
        build_.stack_of(last_traced_reply(calls_, debugger_, setup_));
    if (const auto recursion = recursion_in(stack)) {
      add(*recursion, tr("this recursion was {} calls deep when it was stopped",
                         std::ranges::count(stack, *recursion)));
    }
    if (!stack.empty()) {
      add(loop_around(stack.back(),
                      text_as_built(stack.back().file, *debugger_.submission().build)),
          tr("`solution` had not come out of this when it was stopped"));
    }
  }

 private:
  std::optional<FailedCall> run(const Submission& build) const {
    return Replayer(build, setup_).run(calls_, call_seconds);
  }

  // The fewest of the variables whose reset makes the last call right.
  std::vector<Variable> fewest_to_reset(std::vector<Variable> variables) const {
    const auto suffice = [&](const std::vector<Variable>& some) {
      const std::string setting =
          fmt::format("SHISEN_RESET={} {}", calls_.size() - 1, join(some, " ", &Variable::key));
      return !some.empty() && !run(debugger_.submission().with_environment({setting}));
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

  std::string warning_about(const SourceLine& place) const {
    const auto warning = std::ranges::find(build_.warnings, place, &CompilerWarning::place);
    return warning == build_.warnings.end() ? ""
                                            : "; " + tr("the compiler warns: {}", warning->text);
  }

  // The first cause stands.
  void set_cause(std::string cause) {
    if (found.likely_cause.empty()) found.likely_cause = std::move(cause);
  }

  void add(const SourceLine& place, const std::string& why) {
    if (found.suspects.size() == max_suspects || !seen_.insert(place).second) return;
    if (const auto suspect = suspect_at(place, why, *debugger_.submission().build))
      found.suspects.push_back(*suspect);
  }

  const Calls& calls_;
  const Debugger& debugger_;
  const DebugBuild& build_;
  const OracleSetup& setup_;
  std::set<SourceLine> seen_;
};

}  // namespace

std::string sanitizer_finding(std::string_view printed) {
  const auto after = [&](std::string_view mark, std::string_view end) {
    const std::size_t at = printed.find(mark);
    const std::string_view rest = at == npos ? "" : printed.substr(at + mark.size());
    return std::string(rest.substr(0, std::min(rest.find(end), rest.find('\n'))));
  };
  if (contains(printed, memcheck_marker)) {
    return contains(printed, " uninitialised ")
               ? tr("it uses a value that was never set")
               : tr("it uses memory that is not its own ({})", "Memcheck");
  }
  if (std::string what = after("runtime error: ", "\n"); !what.empty()) return what;
  if (const std::string what = after("Assertion '", "' failed"); !what.empty()) {
    return explain_assertion(what);
  }
  const std::string thrown = after("what():  ", "\n");
  if (contains(thrown, "(which is")) return explain_assertion(thrown);
  if (thrown.ends_with("::at")) return tr("it looks up a key that is not in the map");
  const std::string what = after("ERROR: AddressSanitizer: ", " ");
  // It also speaks when the program ends itself.
  if (what.empty() || what == "ABRT") return {};
  return tr("it uses memory that is not its own ({})", what);
}

std::optional<FailedCall> find_unset_value(const Calls& calls, const Debugger& debugger,
                                           const OracleSetup& setup) {
  constexpr std::size_t max_calls = 2000;
  const Debugger& memcheck = debugger.variant(DebugKind::memcheck);
  if (calls.size() > max_calls || !memcheck.works()) return std::nullopt;
  auto failed = Replayer(memcheck.submission(), setup).run(calls, slow_seconds);
  const bool is_unset = failed && is_memcheck_finding(failed->reply) &&
                        contains(failed->reply.printed, " uninitialised ");
  return is_unset ? failed : std::nullopt;
}

std::optional<Suspect> find_hottest_line(const Calls& calls, const Debugger& debugger,
                                         const OracleSetup& setup) {
  const auto place = hottest_line_of(last_traced_reply(calls, debugger, setup), debugger.build());
  return place ? suspect_at(*place, "", *debugger.submission().build) : std::nullopt;
}

void find_suspects(Failure& failure, const Debugger& debugger, const OracleSetup& setup) {
  SuspectSearch search(failure.calls, debugger, setup);
  const Diagnosis& found = search.found;
  const bool runs_away = failure.symptom == FailureKind::timeout ||
                         failure.symptom == FailureKind::memory ||
                         failure.symptom == FailureKind::output_limit;
  if (failure.kind == FailureKind::state_leak && search.run()) search.blame_globals();

  if (failure.is_stack_overflow) {
    search.blame_overflow();
  } else if (runs_away) {
    search.blame_unset_value();
    search.blame_stopped_call();
  } else {
    const bool reads_unset = found.likely_cause.empty() && search.blame_unset_value();
    // What the usual build makes of an unset variable is luck, and must not decide the kind.
    if (reads_unset && failure.calls.size() == 1) failure.kind = FailureKind::undefined_behaviour;

    const auto failed = search.run();
    if (failed && failed->call + 1 == failure.calls.size()) search.blame_stack(failed->reply);
  }

  failure.diagnosis.suspects = found.suspects;
  if (!found.likely_cause.empty()) failure.diagnosis.likely_cause = found.likely_cause;
}

}  // namespace shisen
