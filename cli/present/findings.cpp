#include "cli/present/findings.hpp"

#include "cli/present/drawing.hpp"
#include "cli/terminal.hpp"
#include "harness/language.hpp"

namespace shisen::cli {
namespace {

std::string draw_calls(const std::vector<Board>& calls) {
  if (calls.size() == 1) return draw_board(calls[0]);
  const std::size_t first = calls.size() - std::min(calls.size(), max_calls_shown);
  std::string text =
      first == 0 ? "" : fmt::format("  ({} not shown)\n", counted(first, "earlier call"));
  for (std::size_t call = first; call < calls.size(); ++call) {
    text += fmt::format("  Call {}:\n{}", call + 1, draw_board(calls[call]));
  }
  return text;
}

// One line for each call, with a run of equal ones told once. A leak needs them all, so if there
// are too many to show, none is.
std::string each_call(const Failure& failure,
                      const std::function<std::string(std::size_t)>& line_for) {
  std::string text;
  std::size_t runs = 0;
  for (std::size_t call = 0, next = 0; call < failure.calls.size(); call = next, ++runs) {
    while (next < failure.calls.size() && failure.calls[next] == failure.calls[call]) ++next;
    const bool is_long = next - call > max_calls_shown;
    if (is_long) text += fmt::format("    ({} times:)\n", next - call);
    for (std::size_t each = call; each < (is_long ? call + 1 : next); ++each) {
      text += line_for(each);
    }
  }
  if (runs <= 4 * max_calls_shown) return text;
  return fmt::format("    ({} are too many to show; the saved file and the JSON have them all)\n",
                     counted(failure.calls.size(), "call"));
}

std::string paste_forms(const Failure& failure) {
  const std::string own = "  To paste:\n" + each_call(failure, [&](std::size_t call) {
                            // Whole lines are a program's input, which an indent would change.
                            const std::string quoted = failure.language->quote(failure.calls[call]);
                            return quoted.ends_with('\n') ? quoted : "    " + quoted + "\n";
                          });
  if (const std::string why = failure.beyond_the_judge(); !why.empty()) {
    return fmt::format("{}  This is no test case for the judge: {}.\n", own, why);
  }
  const std::string_view title = failure.calls.size() == 1
                                     ? "As a test case for the judge"
                                     : "As test cases for the judge, all in this order";
  return fmt::format("{}  {} (m, n, board, answer):\n", own, title) +
         each_call(failure, [&](std::size_t call) {
           const Answer& answer = call < failure.earlier_answers.size()
                                      ? failure.earlier_answers[call]
                                      : failure.expected;
           return fmt::format("    {}, \"{}\"\n", as_arguments(failure.calls[call]), answer.text());
         });
}

std::string describe_failure(const Failure& failure) {
  const Size size = failure.calls.back().size();
  const bool is_shrunk = failure.calls.back() != failure.first_seen;
  const std::string origin =
      is_shrunk ? " (shrunk from " + describe(failure.first_seen.size()) + ")" : "";
  std::string text =
      fmt::format("{}  {}: {} on a {} board{}\n\n{}\n", coloured("FAIL", Colour::red),
                  printable(failure.solution), name_of(failure.kind), describe(size), origin,
                  draw_calls(failure.calls));
  // The bar keeps anything that a solution printed from passing for a line of the report.
  text +=
      fmt::format("  Expected: \"{}\"\n  Actual:   {}\n  Why:      {}\n", failure.expected.text(),
                  failure.actual ? in_quotes(*failure.actual, 200) : "no answer",
                  replace_all(printable_lines(failure.message), "\n", "\n          | "));
  if (!failure.likely_cause.empty()) text += "  Likely cause: " + failure.likely_cause + "\n";
  text += "\n" + paste_forms(failure);
  if (!failure.saved.empty()) text += "  Saved in " + printable(failure.saved) + "\n";
  if (!failure.replay.empty()) text += "  To replay:\n    " + printable(failure.replay) + "\n";
  return text;
}

}  // namespace

std::string verdict_label(const Verdict& verdict) {
  const Colour otherwise = verdict.is_fail() ? Colour::red : Colour::yellow;
  return coloured(upper_cased(verdict.name()), verdict.is_pass() ? Colour::green : otherwise);
}

std::string describe_oracle_work(const Tally& tally) {
  return fmt::format("  Solvable: {} ({})\n  Settled:  {} by search, {} by proof, {} undecided\n",
                     with_commas(tally.solvable), format_share(tally.solvable, tally.boards),
                     with_commas(tally.by_search), with_commas(tally.by_proof),
                     with_commas(tally.undecided));
}

std::string describe_sampling(bool layouts_only) {
  return layouts_only ? "Each placement gets one alphabetical ranking. Rankings and letter sets "
                        "are sampled, not enumerated."
                      : "Each placement gets every alphabetical ranking. Letter sets are sampled, "
                        "not enumerated.";
}

std::string describe_failures(std::span<const Failure> failures) {
  return join(failures, "\n", describe_failure);
}

std::string describe_verdict(const Findings& findings, std::string_view subject) {
  if (!findings.failures.empty()) return describe_failures(findings.failures);
  const Tally& tally = findings.tally;
  std::string caveat;
  if (tally.undecided > 0) caveat += fmt::format("; {} undecided", with_commas(tally.undecided));
  if (findings.interrupted) {
    caveat += "; interrupted";
  } else if (!findings.complete) {
    caveat += "; the run was cut short";
  } else if (tally.boards == 0) {
    caveat += "; this shard is empty, but merge needs it";
  }
  return fmt::format("{}  {} agreed with the oracle on {}{}.\n", verdict_label(findings.verdict()),
                     subject, counted(tally.boards - tally.undecided, "board"), caveat);
}

std::string list_names(std::span<const Submission> submissions) {
  return printable(join(submissions, ", ", &Submission::name));
}

std::string name_subject(std::span<const Submission> submissions) {
  if (submissions.size() == 1) return printable(submissions[0].name);
  return submissions.size() == 2 ? "Both solutions"
                                 : fmt::format("All {} solutions", submissions.size());
}

}  // namespace shisen::cli
