#include "cli/present/comparison.hpp"

#include <cmath>

#include "base/table.hpp"
#include "base/text.hpp"
#include "cli/terminal.hpp"

namespace shisen::cli {
namespace {

std::size_t count_rows(const ComparisonReport& report, Change change) {
  return std::ranges::count(report.comparisons.rows, change, &Comparison::change);
}

std::string conclusion_of(const ComparisonReport& report) {
  if (report.failure) return report.failure->failure.solution + " is wrong, so it was not timed.";
  const std::string threshold = fmt::format("{:g}%", 100 * report.threshold);
  const std::string of_all = " of " + counted(report.comparisons.rows.size(), "benchmark");
  if (const std::size_t slower = count_rows(report, Change::slower); slower > 0) {
    return fmt::format("{}{} became more than {} slower.", slower, of_all, threshold);
  }
  if (const std::size_t noisy = count_rows(report, Change::too_noisy); noisy > 0) {
    return fmt::format("For {}{}, a slowdown of {} is neither shown nor ruled out.", noisy, of_all,
                       threshold);
  }
  return fmt::format("A slowdown of more than {} is ruled out on every benchmark.", threshold);
}

Table table_of(const ComparisonReport& report) {
  const bool exact = report.counts_instructions;
  const auto format_value = [&](const std::vector<double>& samples) {
    return exact ? with_commas(std::llround(samples[0])) : format_seconds(median(samples));
  };
  Table table("lrrrrrl");
  table.add({exact ? "instructions a board" : "time a board", "old", "new", "new/old",
             "95% interval", "samples", "verdict"});
  for (const Comparison& row : report.comparisons.rows) {
    table.add(
        {row.name, format_value(row.old_samples), format_value(row.new_samples),
         fmt::format("{:.3f}", row.ratio.estimate),
         exact ? "exact" : fmt::format("{:.3f} to {:.3f}", row.ratio.low, row.ratio.high),
         std::to_string(std::min(row.old_samples.size(), row.new_samples.size())),
         row.change == Change::too_noisy ? "too noisy to say" : std::string(name_of(row.change))});
  }
  return table;
}

}  // namespace

ExitCode ComparisonReport::exit_code() const {
  if (failure || count_rows(*this, Change::slower) > 0) return ExitCode::finding;
  const bool decided = !comparisons.rows.empty() && count_rows(*this, Change::too_noisy) == 0;
  return decided ? ExitCode::ok : ExitCode::incomplete;
}

std::string_view ComparisonReport::verdict() const { return verdict_of(exit_code()); }

std::string ComparisonReport::as_text() const {
  if (failure) return describe_failure(*failure);
  std::string text = fmt::format("Old: {}\nNew: {}\n\n{}\n", printable(old_name),
                                 printable(new_name), table_of(*this).render());
  for (const std::string& note : comparisons.notes) text += "Note: " + printable(note) + ".\n";
  return text + verdict_label(verdict()) + "  " + conclusion_of(*this) + "\n";
}

std::string ComparisonReport::as_markdown() const {
  std::string text = fmt::format("**{}**: {}\n\nOld: {}; new: {}\n\n", upper_cased(verdict()),
                                 markdown_text(conclusion_of(*this)), markdown_text(old_name),
                                 markdown_text(new_name));
  if (failure) {
    const Failure& found = failure->failure;
    return text + fmt::format("{} on `{}`: {}\n", name_of(found.kind),
                              write_board(found.calls.back(), Notation::judge),
                              markdown_text(found.message));
  }
  text += table_of(*this).render_markdown();
  for (const std::string& note : comparisons.notes) {
    text += "\nNote: " + markdown_text(note) + ".\n";
  }
  return text;
}

void ComparisonReport::add_to(Json& json) const {
  json["options"] = {{"threshold", 100 * threshold}, {"instructions", counts_instructions}};
  json.update({{"old", old_name},
               {"new", new_name},
               {"verdict", verdict()},
               {"unit", counts_instructions ? "instructions" : "seconds"},
               {"notes", comparisons.notes}});
  json["comparisons"] = Json::array();
  for (const Comparison& row : comparisons.rows) {
    json["comparisons"].push_back({{"name", row.name},
                                   {"verdict", name_of(row.change)},
                                   {"ratio", row.ratio.estimate},
                                   {"low", row.ratio.low},
                                   {"high", row.ratio.high},
                                   {"old_samples", row.old_samples},
                                   {"new_samples", row.new_samples}});
  }
  json["failures"] = failure ? Json::array({json_of(*failure)}) : Json::array();
}

}  // namespace shisen::cli
