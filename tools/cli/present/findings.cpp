#include "tools/cli/present/findings.hpp"

#include "base/translate.hpp"
#include "tools/cli/present/drawing.hpp"
#include "tools/cli/terminal.hpp"
#include "tools/notation/writer.hpp"

namespace shisen::cli {
namespace {

// One line for each call, with a run of equal ones told once. A leak needs them all, so if there
// are too many to show, none is.
std::string each_call(const Failure& failure,
                      const std::function<std::string(std::size_t)>& line_for) {
  std::string text;
  std::size_t runs = 0;
  for (std::size_t call = 0, next = 0; call < failure.calls.size(); call = next, ++runs) {
    while (next < failure.calls.size() && failure.calls[next] == failure.calls[call]) ++next;
    const bool is_long = next - call > max_calls_shown;
    if (is_long) text += "    " + tr("({} times:)", next - call) + "\n";
    for (std::size_t each = call; each < (is_long ? call + 1 : next); ++each) {
      text += line_for(each);
    }
  }
  if (runs <= 4 * max_calls_shown) return text;
  return "    " +
         tr("({} are too many to show; the saved file and the JSON have them all)",
            counted(failure.calls.size(), "call")) +
         "\n";
}

std::string paste_forms(const Failure& failure) {
  constexpr int max_pasted_cells = 240;
  const std::string why = failure.beyond_the_judge();
  const std::string no_test_case =
      why.empty() ? "" : "  " + tr("The judge cannot run this case: {}.", why) + "\n";
  const auto is_large = [](const Board& board) { return board.size().area() > max_pasted_cells; };
  if (std::ranges::any_of(failure.calls, is_large)) {
    return "  " + tr("The board is too large to paste here; the saved file and the JSON have it.") +
           "\n" + no_test_case;
  }
  const auto as_code = [&](std::size_t call) {
    // Whole lines are a program's input, which an indent would change.
    const std::string quoted = failure.quote(failure.calls[call]);
    return quoted.ends_with('\n') ? quoted : "    " + quoted + "\n";
  };
  const std::string own = "  " + tr("To paste") + ":\n" + each_call(failure, as_code);
  if (!why.empty()) return own + no_test_case;
  const std::string title = failure.calls.size() == 1
                                ? tr("As a test case for the judge")
                                : tr("As test cases for the judge, all in this order");
  return fmt::format("{}  {} (m, n, board, answer):\n", own, title) +
         each_call(failure, [&](std::size_t call) {
           return fmt::format("    {}, \"{}\"\n", as_arguments(failure.calls[call]),
                              failure.right_answer(call).text());
         });
}

// The bar keeps anything that a solution printed from passing for a line of shisen's own.
std::string barred(std::string_view text) {
  return replace_all(printable_lines(text), "\n", "\n          | ");
}

std::string last_lines(std::string_view text) {
  constexpr std::size_t max_lines = 6;
  constexpr std::size_t max_bytes = 160;
  const auto lines = split(trimmed(text), '\n');
  const auto shown = std::span(lines).last(std::min(lines.size(), max_lines));
  return (shown.size() < lines.size() ? "...\n" : "") +
         join(shown, "\n", [](std::string_view line) { return line.substr(0, max_bytes); });
}

std::string quote_suspect(const Suspect& suspect) {
  constexpr std::size_t max_bytes = 200;
  const std::string code = printable(replace_all(suspect.code.substr(0, max_bytes), "\t", " "));
  return fmt::format("  {}:{}: {}\n  {:>5} | {}\n", printable(suspect.file), suspect.line,
                     printable(suspect.why), suspect.line, coloured(code, Colour::bold));
}

std::string describe_failure(const Failure& failure) {
  const bool is_shrunk = failure.calls.back() != failure.first_seen && !failure.is_of_a_strategy;
  std::string text = coloured("FAIL", Colour::red) + "  " +
                     tr("{}: {} on a {} board", printable(failure.solution),
                        translated(name_of(failure.kind)), describe(failure.calls.back().size()));
  if (is_shrunk) {
    const Size before = failure.first_seen.size();
    text +=
        " " + (before == failure.calls.back().size() ? tr("(simplified)")
                                                     : tr("(shrunk from {})", describe(before)));
  }
  text += "\n\n" + draw_calls(failure.calls) + "\n";
  const auto add = [&](const std::string& label, const std::string& value) {
    text += fmt::format("  {:<9} {}\n", label + ":", value);
  };
  if (!failure.is_of_a_strategy) {
    add(tr("Expected"), fmt::format("\"{}\"", failure.expected.text()));
    add(tr("Actual"), failure.actual ? in_quotes(*failure.actual, 200) : tr("no answer"));
  }
  add(tr("Why"), barred(failure.message));
  if (!failure.message.ends_with(trimmed(failure.diagnosis.printed)))
    add(tr("Printed"), barred(last_lines(failure.diagnosis.printed)));
  if (!failure.diagnosis.likely_cause.empty())
    add(tr("Likely cause"), printable(failure.diagnosis.likely_cause));
  if (!failure.diagnosis.suspects.empty())
    text += "\n" + join(failure.diagnosis.suspects, "", quote_suspect);
  if (failure.is_of_a_strategy) {
    add("Board", as_slashes(failure.calls.back()));
    return text;
  }
  text += "\n" + paste_forms(failure);
  if (!failure.saved.empty()) text += "  " + tr("Saved in {}", printable(failure.saved)) + "\n";
  if (!failure.replay.empty()) text += "  To replay:\n    " + printable(failure.replay) + "\n";
  return text;
}

}  // namespace

std::string draw_calls(const std::vector<Board>& calls) {
  if (calls.size() == 1) return draw_folded(calls[0]);
  const std::size_t first = calls.size() - std::min(calls.size(), max_calls_shown);
  std::string text =
      first == 0 ? "" : "  " + tr("({} not shown)", counted(first, "earlier call")) + "\n";
  for (std::size_t call = first; call < calls.size(); ++call) {
    text += fmt::format("  {}\n{}", tr("Call {}:", call + 1), draw_folded(calls[call]));
  }
  return text;
}

std::string describe_oracle_work(const Tally& tally) {
  return fmt::format(
      "  Solvable: {} ({})\n  Settled:  {} by search, {} by a certificate, {} undecided\n"
      "  Refereed: {} confirmed by walking paths on the board\n",
      with_commas(tally.solvable), format_share(tally.solvable, tally.boards),
      with_commas(tally.by_search), with_commas(tally.by_proof), with_commas(tally.undecided),
      with_commas(tally.refereed));
}

std::string describe_coverage(const Strings& covered) {
  const std::string text =
      covered.empty()
          ? tr("Every kind of board was only sampled.")
          : tr("Covered completely: {}. Only sampled: letters, distances and all other boards.",
               join(covered, "; "));
  return "      " + text + "\n";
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
  if (tally.undecided > 0) caveat += tr("; {} undecided", with_commas(tally.undecided));
  if (findings.interrupted) {
    caveat += tr("; interrupted");
  } else if (!findings.complete) {
    caveat += tr("; the run was cut short");
  } else if (tally.boards == 0) {
    caveat += "; this shard is empty, but merge needs it";
  }
  return tr("{}  {} agreed with the oracle on {}{}.", verdict_label(findings.verdict()), subject,
            counted(tally.boards - tally.undecided, "board"), caveat) +
         "\n";
}

std::string describe_notes(const Strings& notes) {
  return join(notes, "",
              [](const std::string& note) { return "Note: " + printable(note) + ".\n"; });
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
