#include "tools/cli/present/comparison.hpp"

#include <cmath>

#include "tools/cli/present/estimates.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/cli/present/page.hpp"
#include "tools/jobs/result.hpp"
#include "tools/notation/writer.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_growth_rows = 8;
constexpr double least_growth_shown = 1e-4;  // As a share of the whole new cost.

std::string conclusion_of(const Comparisons& result) {
  if (!result.failures.empty()) {
    return result.failures[0].solution + " is wrong, so it was not timed.";
  }
  if (const std::size_t lost = result.count(Change::error) + result.count(Change::missing);
      lost > 0) {
    return fmt::format("{} failed in NEW, or can no longer be found there.",
                       counted(lost, "benchmark"));
  }
  if (result.rows.empty() && result.without_baseline > 0) {
    return "NEW is right on these boards. OLD is not, so their times were not compared.";
  }
  if (result.mixes_methods) {
    return "These times were taken by different methods. Record both again in the same way.";
  }
  const std::string threshold = fmt::format("{:g}%", 100 * result.threshold);
  const std::string of_all =
      " of " + counted(std::ranges::count_if(result.rows, &Comparison::has_ratio), "benchmark");
  if (const std::size_t slower = result.count(Change::slower); slower > 0) {
    return fmt::format("{}{} became slower, by an estimate of more than {}.", slower, of_all,
                       threshold);
  }
  if (const std::size_t noisy = result.count(Change::too_noisy); noisy > 0) {
    return fmt::format("For {}{}, a slowdown of {} is neither shown nor ruled out.", noisy, of_all,
                       threshold);
  }
  if (const std::size_t broken = result.count(Change::old_error); broken > 0) {
    return fmt::format("{} failed in OLD, and so had no baseline.", counted(broken, "benchmark"));
  }
  return fmt::format("A slowdown of more than {} is ruled out on every benchmark{}.", threshold,
                     result.count(Change::added) == 0 ? "" : " that OLD has");
}

// A side's name, with the compiler and flags that it was built with.
std::string describe_side(const std::string& name, const std::optional<Toolchain>& toolchain) {
  return toolchain ? fmt::format("{} ({})", name, toolchain->describe()) : name;
}

Strings notes_of(const Comparisons& result) {
  Strings notes;
  for (const Comparison& row : result.rows) {
    if (!row.has_ratio()) notes.push_back(row.name + " " + row.reason);
  }
  append(notes, result.notes);
  return notes;
}

std::string format_cost(double cost, bool is_instructions) {
  if (cost == 0) return "0";
  return is_instructions ? with_commas(std::llround(cost)) : format_seconds(cost);
}

std::string cost_title(bool is_instructions) {
  return is_instructions ? "instructions per board" : "time per board";
}

TextTable comparison_table(const Comparisons& result) {
  const bool is_counted = result.counts_instructions;
  const std::string title = result.is_of_programs ? "time per iteration" : cost_title(is_counted);
  TextTable table{{title, "old", "new", "new/old", "95% interval", "samples", "verdict"}};
  for (const Comparison& row : result.rows) {
    if (!row.has_ratio()) {
      table.push_back({row.name, "-", "-", "-", "-", "-", std::string(name_of(row.change))});
      continue;
    }
    Strings cells{row.name, format_cost(geometric_mean(row.old_samples), is_counted),
                  format_cost(geometric_mean(row.new_samples), is_counted)};
    append(cells, ratio_cells(row));
    const std::string_view unknown = result.mixes_methods ? "not comparable" : "too noisy to say";
    cells.emplace_back(row.change == Change::too_noisy ? unknown : name_of(row.change));
    table.push_back(cells);
  }
  return table;
}

std::string growth_title(const Explanation& explanation) {
  return "What grew, on " + printable(explanation.set);
}

TextTable growth_table(const Explanation& explanation) {
  const bool is_counted = explanation.counts_instructions;
  TextTable table{{cost_title(is_counted), "old", "new", "change", "line that grew most"}};
  const auto add = [&](const std::string& name, double before, double after, bool is_count,
                       const std::string& where = {}) {
    table.push_back({name, format_cost(before, is_count), format_cost(after, is_count),
                     (after < before ? "-" : "+") + format_cost(std::abs(after - before), is_count),
                     where});
  };
  double whole = 0;
  for (const Growth& each : explanation.functions) whole += each.after;
  for (const auto& [line, before, after] : explanation.functions) {
    const bool has_changed = std::abs(after - before) >= least_growth_shown * whole;
    if (!has_changed || table.size() > max_growth_rows) continue;
    add(line.function, before, after, is_counted,
        line.place.file.empty() ? "" : describe_place(line.place) + "  " + short_code(line.code));
  }
  if (explanation.old_memory && explanation.new_memory) {
    add("(allocations)", explanation.old_memory->allocations, explanation.new_memory->allocations,
        true);
    add("(peak bytes)", double(explanation.old_memory->peak_bytes),
        double(explanation.new_memory->peak_bytes), true);
  }
  return table;
}

Json explanation_as_json(const Explanation& explanation) {
  Json json{{"explained", explanation.set},
            {"functions_unit", explanation.counts_instructions ? "instructions" : "seconds"}};
  for (const auto& [line, before, after] : explanation.functions) {
    json["functions"].push_back(place_as_json(line));
    json["functions"].back().update({{"old", before}, {"new", after}});
  }
  for (const auto& [side, memory] :
       {std::pair("old", explanation.old_memory), std::pair("new", explanation.new_memory)}) {
    json["allocations"][side] = memory ? Json(memory->allocations) : Json();
    json["peak_bytes"][side] = memory ? Json(memory->peak_bytes) : Json();
  }
  return json;
}

Json row_as_json(const Comparison& row) {
  Json json{{"name", row.name},
            {"verdict", name_of(row.change)},
            {"old", row.has_ratio() ? Json(geometric_mean(row.old_samples)) : Json()},
            {"new", row.has_ratio() ? Json(geometric_mean(row.new_samples)) : Json()},
            {"ratio", row.ratio.estimate},
            {"low", row.ratio.low},
            {"high", row.ratio.high},
            {"old_samples", row.old_samples},
            {"new_samples", row.new_samples}};
  if (row.has_ratio()) return json;
  json.update({{"ratio", nullptr}, {"low", nullptr}, {"high", nullptr}, {"reason", row.reason}});
  return json;
}

Json distribution_of(const Comparison& row, bool is_of_programs) {
  return {{"title", printable(row.name)},
          {"xTitle", is_of_programs ? "Time per iteration" : "Time per board"},
          {"series", Json::array({{{"name", "old"}, {"samples", row.old_samples}},
                                  {{"name", "new"}, {"samples", row.new_samples}}})}};
}

}  // namespace

Strings ratio_cells(const Comparison& row) {
  const std::size_t samples = std::min(row.old_samples.size(), row.new_samples.size());
  if (samples == 1) return {fmt::format("{:.3f}", row.ratio.estimate), "exact", "1"};
  return {in_supported_digits(row.ratio.estimate, row.ratio), describe_ends(row.ratio),
          std::to_string(samples)};
}

std::string describe_place(const SourceLine& place) {
  return place.file.empty() ? "" : fmt::format("{}:{}", place.file.string(), place.line);
}

std::string short_code(const std::string& code) {
  const std::string start = fmt::format("{:.70}", code);
  return start == code ? code : start + "...";
}

Json place_as_json(const ProfileRow& row) {
  Json json{{"name", row.function}, {"file", nullptr}, {"line", nullptr}, {"code", nullptr}};
  if (row.place.file.empty()) return json;
  json.update({{"file", row.place.file.string()}, {"line", row.place.line}, {"code", row.code}});
  return json;
}

std::string describe_comparison(const CompareOutcome& result) {
  if (!result.failures.empty()) {
    return describe_failures(result.failures) + describe_notes(result.notes);
  }
  std::string text = fmt::format("Old: {}\nNew: {}\n\n",
                                 printable(describe_side(result.old_name, result.old_toolchain)),
                                 printable(describe_side(result.new_name, result.new_toolchain)));
  if (!result.rows.empty()) text += aligned(comparison_table(result), "lrrrrrl") + "\n";
  if (const auto& explanation = result.explanation) {
    text += fmt::format("{}:\n{}\n", growth_title(*explanation),
                        aligned(growth_table(*explanation), "lrrrl"));
  }
  text += describe_notes(notes_of(result));
  return text + verdict_label(result.verdict()) + "  " + conclusion_of(result) + "\n";
}

// An indented block shows its text as it is, and no text can end it.
std::string markdown_of(const CompareOutcome& result) {
  // The conclusion of a failure has the name of a file, which Markdown could misread.
  const std::string conclusion =
      result.failures.empty() ? conclusion_of(result) : "NEW is wrong, so it was not timed.";
  return fmt::format("**{}**: {}\n\n    {}\n", upper_cased(result.verdict().name()), conclusion,
                     replace_all(trimmed(describe_comparison(result)), "\n", "\n    "));
}

Json comparison_as_json(const CompareOutcome& result) {
  const auto compiler = [](auto& tools) { return tools ? Json(tools->describe()) : Json(); };
  Json json{{"options",
             {{"threshold", 100 * result.threshold}, {"instructions", result.counts_instructions}}},
            {"old", result.old_name},
            {"new", result.new_name},
            {"old_compiler", compiler(result.old_toolchain)},
            {"new_compiler", compiler(result.new_toolchain)},
            {"verdict", result.verdict().name()},
            {"unit", result.counts_instructions ? "instructions" : "seconds"},
            {"notes", result.notes},
            {"comparisons", Json::array()},
            {"failures", shisen::json_of(result.failures)},
            {"old_failure",
             result.old_failure ? shisen::json_of(std::vector{*result.old_failure})[0] : Json()}};
  for (const Comparison& row : result.rows) json["comparisons"].push_back(row_as_json(row));
  if (result.explanation) json.update(explanation_as_json(*result.explanation));
  return json;
}

std::string comparison_page(const CompareOutcome& result) {
  Json facts = Json::array({fact("Old", describe_side(result.old_name, result.old_toolchain)),
                            fact("New", describe_side(result.new_name, result.new_toolchain)),
                            fact(upper_cased(result.verdict().name()), conclusion_of(result))});
  for (const Failure& failure : result.failures) {
    facts.push_back(fact("Failure", as_arguments(failure.calls.back()) + ": " + failure.message));
  }
  for (const std::string& note : notes_of(result)) facts.push_back(fact("Note", note));
  Json sections = Json::array();
  if (!result.rows.empty())
    sections.push_back({{"title", "Verdicts"}, {"table", comparison_table(result)}});
  if (const auto& explanation = result.explanation)
    sections.push_back(
        {{"title", growth_title(*explanation)}, {"table", growth_table(*explanation)}});
  if (!result.rows.empty() && !result.counts_instructions) {
    sections.push_back(
        {{"title", "Distributions"},
         {"notes",
          {"Each process is one sample, and each mark or dot is its time per board or iteration. "
           "A curve is drawn only where there are enough of them."}}});
    for (const Comparison& row : result.rows) {
      if (!row.has_ratio()) continue;
      sections.back()["densities"].push_back(distribution_of(row, result.is_of_programs));
    }
  }
  return chart_page("Comparison", facts, sections);
}

}  // namespace shisen::cli
