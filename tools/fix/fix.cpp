#include "tools/fix/fix.hpp"

#include <numeric>

#include "base/interrupt.hpp"
#include "base/translate.hpp"
#include "board/validate.hpp"
#include "generators/transform.hpp"
#include "tools/diagnosis/causes.hpp"
#include "tools/fix/screening.hpp"
#include "tools/runner/fingerprint.hpp"
#include "tools/runner/installed.hpp"
#include "tools/runner/load.hpp"
#include "tools/support/confinement.hpp"

namespace shisen {
namespace fixing {
namespace {

constexpr int max_edits = 3;
// How many edits that cure one failure are followed to the next.
constexpr std::size_t max_followed = 3;

// They show an edit that cures only the one board.
Calls neighbours_of(const Board& board, const Rules& rules) {
  const int count = board.size().area() > max_small_cells ? 0 : 100;
  Calls boards;
  Random random(0, 0);
  for (int i = 0; i < count; ++i) {
    Board other = mutated(board, random);
    if (!find_defect(other.rows, rules)) boards.push_back(std::move(other));
  }
  return boards;
}

bool needs_checks(const Failure& failure) {
  return failure.kind == FailureKind::undefined_behaviour || failure.symptom == FailureKind::crash;
}

// After its byte-order mark, and with its own line ends.
std::string with_first_lines(std::string text, const std::string& lines) {
  return text.insert(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0,
                     contains(text, "\r\n") ? replace_all(lines, "\n", "\r\n") : lines);
}

// The best first.
std::vector<Candidate> best_of(std::vector<Candidate> partial) {
  std::ranges::sort(partial, {}, [](const Candidate& each) {
    return std::tie(each.sample_misses, each.penalty, each.text);
  });
  partial.resize(std::min(partial.size(), max_followed));
  return partial;
}

class Search {
 public:
  Search(const Submission& submission, const CheckResult& result, double seconds,
         Progress& progress)
      : submission_(submission),
        result_(result),
        failure_(result.findings.failures[0]),
        setup_(result.options.settings.setup),
        seconds_(seconds),
        progress_(progress) {}

  /// The text of the file that passed.
  std::optional<std::string> run() {
    Exam exam{.sample = timed_case(small_boards(6, 4, setup_)),
              .wider = case_of(wider_boards(), slow_seconds)};
    exam.sample.call_seconds *= 2;
    exam.sample_misses = misses_of(submission_, exam.sample).count;
    return search(submission_.build->bytes(), failure_, exam, 1);
  }

  /// After a run that found no fix: the best single edit, if it gets much further. At most one
  /// gets a whole check.
  std::optional<PartialFix> partial_fix() {
    Calls boards = wider_boards();
    Random(0, 0).shuffle(boards);
    for (std::string& text : first_steps_) {
      progress_.show_part(0, tr("checking an edit"));
      const std::optional<Submission> edited = build(text);
      if (!edited || !cures_the_failure(*edited)) continue;
      const std::optional<std::size_t> mended = boards_mended(*edited, boards);
      if (!mended) continue;
      // If no small board was wrong, the measure is how far the check gets.
      const CheckResult checked = run_check(*edited, options_for_confirming(), progress_);
      const bool gets_further =
          *mended > 0 || checked.findings.tally.boards > 2 * result_.findings.tally.boards;
      if (checked.failure() == nullptr || !gets_further) break;
      return PartialFix{make_fix(submission_, text), *checked.failure()};
    }
    return std::nullopt;
  }

  bool is_out_of_time() const { return watch_.seconds() >= seconds_; }

 private:
  Calls wider_boards() const {
    Calls boards = small_boards(10, 12, setup_);
    append(boards, neighbours_of(failure_.calls.back(), setup_.rules));
    return boards;
  }

  // Of as many as both files answer in a few seconds, since each crash costs a new process. Nothing
  // unless the edit mends much of what was wrong.
  std::optional<std::size_t> boards_mended(const Submission& edited,
                                           std::span<const Board> boards) const {
    constexpr double seconds = 3;
    const auto probes_of = [&](const Submission& submission, std::span<const Board> some) {
      Replayer replayer(submission, setup_);
      return replayer.try_each(some, seconds, replayer.short_seconds());
    };
    const std::vector<Probe> before = probes_of(submission_, boards);
    const std::vector<Probe> after = probes_of(edited, boards.first(before.size()));
    std::size_t wrong_before = 0;
    std::size_t mended = 0;
    std::size_t broken = 0;
    for (std::size_t i = 0; i < after.size(); ++i) {
      if (!before[i].passed()) ++wrong_before;
      if (!before[i].passed() && after[i].passed()) ++mended;
      if (before[i].passed() && !after[i].passed()) ++broken;
    }
    // An edit that only happens to suit one board breaks about as many others as it mends.
    if (3 * mended < wrong_before || 10 * broken > mended) return std::nullopt;
    return mended;
  }

  Case case_of(const Calls& calls, double call_seconds) const {
    Case test{calls, {}, call_seconds};
    Oracle oracle(setup_.oracle);
    for (const Board& board : calls)
      test.answers.push_back(oracle.decide(board.rows, setup_.rules, Effort::thorough).answer);
    return test;
  }

  static Misses misses_of(const Submission& submission, const Case& test) {
    std::unique_ptr<Session> session = submission.start({.max_seconds = test.call_seconds});
    return count_misses(session, test, test.calls.size());
  }

  // With a limit that soon ends an endless loop, but leaves a right edit time in a slower build.
  Case timed_case(const Calls& calls) const {
    constexpr double slowdown = 5;
    constexpr double seconds_per_cell = 50e-6;
    Case test = case_of(calls, slow_seconds / 2);
    const double own = submission_.has_jit() ? 0 : misses_of(submission_, test).slowest_seconds;
    test.call_seconds = Replayer(submission_, setup_).short_seconds() + slowdown * own +
                        seconds_per_cell * calls.back().size().area();
    return test;
  }

  // `edit` says which one is looked for: the first, the second or the third.
  std::optional<std::string> search(const std::string& text, const Failure& failure, Exam exam,
                                    int edit) {
    exam.failed.insert(exam.failed.begin(), timed_case(failure.calls));
    exam.with_checks = exam.with_checks || needs_checks(failure);
    Screening screening(text, *submission_.build, failure, exam);
    // Some time is kept for the next edit, if one has helped.
    const double soft_end = std::midpoint(watch_.seconds(), seconds_);
    const auto keep_going = [&](double share) {
      progress_.show_part(share, tr("trying edits"));
      const auto helps = [&](const Candidate& each) {
        return each.may_shorten || 2 * each.sample_misses < exam.sample_misses;
      };
      const bool moves_on = edit < max_edits && watch_.seconds() > soft_end &&
                            std::ranges::any_of(screening.partial, helps);
      return !is_out_of_time() && !moves_on;
    };
    const int jobs = result_.options.settings.jobs;
    for (auto passing = screening.next_passing(jobs, keep_going); !passing.empty();
         passing = screening.next_passing(jobs, keep_going)) {
      for (Candidate& candidate : passing) {
        if (confirm(candidate)) return most_natural(candidate, screening);
        if (!candidate.failing.empty()) screening.partial.push_back(candidate);
        if (is_out_of_time()) break;
      }
    }
    const std::vector<Candidate> best = best_of(screening.partial);
    for (const Candidate& candidate : best) {
      if (edit == 1 && !candidate.may_shorten) first_steps_.push_back(candidate.text);
    }
    return edit < max_edits ? follow(best, exam, edit + 1) : std::nullopt;
  }

  // The text of a confirmed candidate, or of the deletion that would do as well.
  std::string most_natural(const Candidate& confirmed, Screening& screening) {
    auto deletion = is_out_of_time() ? std::nullopt : screening.deletion_instead_of(confirmed);
    return deletion && confirm(*deletion) ? deletion->text : confirmed.text;
  }

  // Searches on from edits that cured one failure and left another.
  std::optional<std::string> follow(const std::vector<Candidate>& partial, Exam exam, int edit) {
    for (const Candidate& candidate : partial) {
      if (is_out_of_time()) break;
      Failure next{
          {.kind = candidate.failing.size() > 1 ? FailureKind::state_leak : candidate.symptom,
           .symptom = candidate.symptom,
           .calls = candidate.failing}};
      next.diagnosis.ignores_direction = failure_.diagnosis.ignores_direction;
      exam.sample_misses = candidate.sample_misses;
      if (auto fixed = search(candidate.text, next, exam, edit)) return fixed;
    }
    return std::nullopt;
  }

  CheckOptions options_for_confirming() {
    CheckOptions options = result_.options;
    if (options.seconds) options.plan = result_.plan;
    options.seconds.reset();
    options.rest_of_pipe.reset();
    options.finds_undefined = true;
    options.settings.saves_failures = options.settings.explains_failures = false;
    options.settings.setup.sample_seed += ++confirmations_;
    return options;
  }

  // An edit that keeps the faulty lines of C++ from running at all only hides their fault.
  bool switches_code_off(const Submission& edited) {
    constexpr std::size_t lines_that_may_go = 2;
    if (!edited.is_native() || !needs_checks(failure_)) return false;
    const Debugger debugger(edited, /*at_once=*/true);
    const Calls boards = small_boards(4, 2, setup_);
    if (!lines_before_)
      lines_before_ = count_lines_run(boards, Debugger(submission_, false), setup_);
    return debugger.works() &&
           count_lines_run(boards, debugger, setup_) + lines_that_may_go < *lines_before_;
  }

  bool cures_the_failure(const Submission& edited) {
    return !Replayer(edited, setup_).run(failure_.calls) && !switches_code_off(edited);
  }

  // The text gains the headers that it needs, so that a patched file is the one that was checked.
  // Most files that lack one have their own `using`.
  std::optional<Submission> build(std::string& text) const try {
    Submission edited = with_text(submission_, text);
    const std::string added = edited.build->added_lines();
    if (added.empty()) return edited;
    for (const std::string& lines : {replace_all(added, "using namespace std;\n", ""), added}) {
      const std::string whole = with_first_lines(text, lines);
      edited = with_text(submission_, whole);
      if (!edited.build->added_lines().empty()) continue;
      text = whole;
      return edited;
    }
    return std::nullopt;
  } catch (const CompileError&) {
    return std::nullopt;
  }

  // Checks the edited file as any other. If that fails, the candidate learns where.
  bool confirm(Candidate& candidate) {
    const auto reject = [&](const Calls& calls, FailureKind symptom) {
      candidate.failing = calls;
      candidate.symptom = symptom;
      return false;
    };
    for (const Case& refuting : refutations_) {
      const Misses misses = DraftRunner(*candidate.draft).run(candidate.edit, refuting);
      if (misses.count > 0) return reject(refuting.calls, misses.symptom);
    }
    progress_.show_part(0, tr("checking an edit"));
    const std::optional<Submission> edited = build(candidate.text);
    if (!edited || !cures_the_failure(*edited)) return false;
    const CheckResult checked = run_check(*edited, options_for_confirming(), progress_);
    throw_if_interrupted();
    if (checked.findings.failures.empty()) return checked.findings.verdict().is_pass();
    const Failure& next = checked.findings.failures[0];
    const bool timed_out = next.symptom == FailureKind::timeout;
    refutations_.push_back(
        case_of(next.calls, timed_out ? slow_seconds : submission_.call_seconds));
    const bool is_undefined = next.kind == FailureKind::undefined_behaviour;
    return reject(next.calls, is_undefined ? next.kind : next.symptom);
  }

  const Submission& submission_;
  const CheckResult& result_;
  const Failure& failure_;
  const OracleSetup& setup_;
  double seconds_;
  Progress& progress_;
  Stopwatch watch_;
  std::vector<Case> refutations_;            ///< Where earlier candidates failed their check.
  std::optional<std::size_t> lines_before_;  ///< That small boards run in the file as it is.
  Strings first_steps_;  ///< The texts of the best single edits that cured the failure.
  std::uint64_t confirmations_ = 0;
};

// Whether the file as it is ends in an error only when it is confined, as every edit then does.
bool fails_when_confined(const Submission& submission, const OracleSetup& setup) try {
  const auto errs = [&](const Submission& each) {
    const auto failed = Replayer(each, setup).run(Calls{Board::from_slashes("AA")}, slow_seconds);
    return failed && failed->reply.error;
  };
  return !errs(submission) && errs(with_text(submission, submission.build->bytes()));
} catch (const SetupError&) {
  return true;
}

std::string why_none_was_found(const Build& build, bool is_out_of_time, double seconds) {
  std::string why = is_out_of_time ? tr("none was found in {:g} s", seconds)
                                   : tr("no small edit that was tried makes it pass");
  std::set<std::string> others = build.names_of_other_files();
  // Python names its modules only as it runs.
  for (const fs::path& file : files_used_by(build)) {
    const bool is_a_module = file.extension() == ".py" && !contains(file.string(), "-packages");
    if (is_a_module && file != fs::weakly_canonical(fs::absolute(build.job().source)))
      others.insert(file.filename());
  }
  if (others.empty()) return why;
  return tr("{}; the mistake may be in a file that was not searched: {:.200}", why,
            join(others, ", "));
}

}  // namespace
}  // namespace fixing

void search_for_fix(const Submission& submission, CheckResult& result, double seconds,
                    Progress& progress) {
  if (seconds <= 0 || result.findings.failures.empty() || result.findings.interrupted) return;
  Failure& failure = result.findings.failures[0];
  if (!submission.has_source() || failure.kind == FailureKind::flaky) return;
  if (!fixing::syntax_of(submission.build->job().language->name)) {
    failure.why_no_fix = tr("shisen searches for one only in a single source file");
    return;
  }
  if (failure.is_only_under_gcc) {
    failure.why_no_fix = tr("edits are tried in Clang's build, which is right");
    return;
  }
  if (!can_confine()) {
    failure.why_no_fix =
        tr("none was looked for, since an edited program could harm your files: this system lacks "
           "Landlock, which Linux has from 6.2");
    return;
  }
  try {
    if (submission.is_native()) require_tool("valgrind", "valgrind");
    fixing::Search search(submission, result, seconds, progress);
    if (const std::optional<std::string> text = search.run()) {
      failure.fix = make_fix(submission, *text);
      failure.fix->plan = name_of(result.plan);
    } else if (fixing::fails_when_confined(submission, result.options.settings.setup)) {
      failure.why_no_fix = tr(
          "it writes to a file outside its temporary folder, which an edited program may not do");
    } else {
      failure.why_no_fix =
          fixing::why_none_was_found(*submission.build, search.is_out_of_time(), seconds);
      failure.partial_fix = search.partial_fix();
    }
  } catch (const std::exception& error) {
    failure.why_no_fix = is_interrupted() ? tr("the search was interrupted")
                                          : tr("the search could not go on: {}", error.what());
  }
}

}  // namespace shisen
