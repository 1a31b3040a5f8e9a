#include "cli/present/findings.hpp"

#include "base/table.hpp"
#include "base/text.hpp"
#include "board/notation/writer.hpp"
#include "cli/present/drawing.hpp"
#include "cli/terminal.hpp"
#include "crosscheck/records/run_record.hpp"

namespace shisen::cli {
namespace {

// So that nothing a solution printed can pass for a line of the report.
std::string indented(std::string_view text) {
  std::string result;
  for (const char c : text) result += c == '\n' ? "\n          | " : std::string(1, c);
  return result;
}

std::string spell_size(const Board& board) {
  return fmt::format("{}x{}", board.size().rows, board.size().cols);
}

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

std::string paste_forms(const Failure& failure) {
  std::string own = "  To paste:\n";
  std::string judge = "  As a test case for the judge (m, n, board, answer):\n";
  const std::size_t shown = std::min(failure.calls.size(), max_calls_shown);
  for (const Board& board : std::span(failure.calls).last(shown)) {
    const bool is_input = failure.language == Notation::plain;
    own += fmt::format("{}{}\n", is_input ? "" : "    ", write_board(board, failure.language));
  }
  judge += fmt::format("    {}, \"{}\"\n", write_board(failure.calls.back(), Notation::judge),
                       failure.expected.text());
  return own + judge;
}

}  // namespace

std::string_view verdict_of(ExitCode code) {
  if (code == ExitCode::finding) return "fail";
  return code == ExitCode::ok ? "pass" : "incomplete";
}

std::string_view Findings::verdict() const {
  return verdict_of(failures.empty() ? exit_code() : ExitCode::finding);
}

ExitCode Findings::exit_code() const {
  if (interrupted) return ExitCode::interrupted;
  if (!failures.empty()) return ExitCode::finding;
  return passed() ? ExitCode::ok : ExitCode::incomplete;
}

std::string verdict_label(std::string_view verdict) {
  const Colour otherwise = verdict == "fail" ? Colour::red : Colour::yellow;
  return coloured(upper_cased(verdict), verdict == "pass" ? Colour::green : otherwise);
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

std::string describe_coverage(const Tally& tally) {
  Table families("lrr");
  families.add({"family", "boards", "solvable"});
  for (const auto& [name, boards, solvable] : tally.by_origin) {
    families.add({name, with_commas(boards), format_share(solvable, boards)});
  }
  std::string sizes;
  for (std::size_t i = 0; i < size_classes.size(); ++i) {
    if (tally.by_size[i] == 0) continue;
    sizes += fmt::format("{}{} of {}", sizes.empty() ? "" : ", ", with_commas(tally.by_size[i]),
                         size_class_name(i));
  }
  return fmt::format(
      "{}\n  Longer side: {}\n{}  Searched to the end with no proof: {} of over {} pairs\n",
      families.render(), sizes, describe_oracle_work(tally),
      counted(tally.searched_out, "impossible board"), Oracle::always_searched);
}

std::string describe_failure(const ReportedFailure& reported) {
  const Failure& failure = reported.failure;
  const Board& board = failure.calls.back();
  const std::string origin = board.size() == failure.first_seen.size()
                                 ? ""
                                 : " (shrunk from " + spell_size(failure.first_seen) + ")";
  std::string text = fmt::format("{}  {}: {} on a {} board{}\n\n{}\n", verdict_label("fail"),
                                 printable(failure.solution), name_of(failure.kind),
                                 spell_size(board), origin, draw_calls(failure.calls));
  text +=
      fmt::format("  Expected: \"{}\"\n  Actual:   {}\n  Why:      {}\n", failure.expected.text(),
                  failure.actual ? in_quotes(*failure.actual, 200) : "no answer",
                  indented(printable_lines(failure.message)));
  if (!reported.likely_cause.empty()) text += "  Likely cause: " + reported.likely_cause + "\n";
  text += "\n" + paste_forms(failure);
  if (!reported.saved.empty()) text += "  Saved in " + printable(reported.saved) + "\n";
  if (!reported.replay.empty()) text += "  To replay:\n    " + printable(reported.replay) + "\n";
  return text;
}

std::string describe_verdict(const Findings& findings, std::string_view subject) {
  std::string text;
  for (const ReportedFailure& failure : findings.failures) {
    text += (text.empty() ? "" : "\n") + describe_failure(failure);
  }
  if (!text.empty()) return text;
  const Tally& tally = findings.tally;
  std::string caveat;
  if (tally.undecided > 0) caveat += fmt::format("; {} undecided", with_commas(tally.undecided));
  if (findings.interrupted) {
    caveat += "; interrupted";
  } else if (!findings.complete) {
    caveat += "; the run was cut short";
  }
  return fmt::format("{}  {} agreed with the oracle on {}{}.\n", verdict_label(findings.verdict()),
                     subject, counted(tally.boards - tally.undecided, "board"), caveat);
}

std::string list_names(std::span<const Submission> submissions) {
  std::string names;
  for (const Submission& each : submissions) {
    names += (names.empty() ? "" : ", ") + printable(each.name);
  }
  return names;
}

std::string name_subject(std::span<const Submission> submissions) {
  if (submissions.size() == 1) return printable(submissions[0].name);
  return submissions.size() == 2 ? "Both solutions"
                                 : fmt::format("All {} solutions", submissions.size());
}

void add_contest(Json& json, std::span<const Submission> submissions, Shard shard,
                 std::optional<std::uint64_t> total) {
  json["total"] = total ? Json(std::to_string(*total)) : Json();
  json["solutions"] = Json::array();
  for (const Submission& each : submissions) {
    json["solutions"].push_back({{"name", each.name}, {"identity", each.identity}});
  }
  json["shard"] = {{"index", shard.index}, {"count", shard.count}};
}

Json json_of(const ReportedFailure& reported) {
  const Failure& failure = reported.failure;
  const auto if_any = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json calls = Json::array();
  for (const Board& board : failure.calls) calls.push_back(board.rows);
  return {{"solution", failure.solution},
          {"kind", name_of(failure.kind)},
          {"symptom", name_of(failure.symptom)},
          {"calls", calls},
          {"expected", failure.expected.is_decided() ? Json(failure.expected.text()) : Json()},
          {"actual", or_null(failure.actual)},
          {"message", failure.message},
          {"index", std::to_string(failure.index)},
          {"first_seen", failure.first_seen.rows},
          {"replay", if_any(reported.replay)},
          {"saved", if_any(reported.saved)},
          {"likely_cause", if_any(reported.likely_cause)}};
}

void add_findings(Json& json, const Findings& findings) {
  json["verdict"] = findings.verdict();
  json["complete"] = findings.complete;
  json["interrupted"] = findings.interrupted;
  json.update(shisen::json_of(findings.tally));
  json["failures"] = Json::array();
  for (const ReportedFailure& failure : findings.failures) {
    json["failures"].push_back(json_of(failure));
  }
}

}  // namespace shisen::cli
