#include <cmath>

#include "cli/options.hpp"
#include "cli/present/comparison.hpp"
#include "cli/present/findings.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_profile_rows = 10;
constexpr double least_share_shown = 0.005;

std::string cost_table(const std::vector<Cost>& costs, const Words& header, bool place_first) {
  Table table{header};
  for (const auto& [function, place, share] : costs) {
    if (table.size() > max_profile_rows || share < least_share_shown) break;
    table.push_back({fmt::format("{:.1f}%", 100 * share), function, describe_place(place)});
    if (place_first) std::swap(table.back()[1], table.back()[2]);
  }
  return table.size() > 1 ? "\n" + aligned(table, "rl") : "";
}

std::string text_of(const Profile& profile, const std::string& name, const BoardSet& set) {
  std::string text = fmt::format("{} on {} of {}\n", printable(name),
                                 counted(profile.boards, "board"), printable(set.name));
  if (profile.instructions)
    text += "One call: " + counted(std::llround(*profile.instructions), "instruction");
  if (profile.memory) {
    text += fmt::format(" and {} on average; at most {} of heap",
                        counted(std::llround(profile.memory->allocations), "allocation"),
                        counted(profile.memory->peak_bytes, "byte"));
  }
  if (profile.instructions) text += ".\n";
  const std::string unit = profile.instructions ? "instructions" : "time";
  return text + cost_table(profile.functions, {unit, "function", "where"}, false) +
         cost_table(profile.lines, {unit, "line", "function"}, true);
}

Json costs_as_json(const std::vector<Cost>& costs) {
  Json rows = Json::array();
  for (const auto& [function, place, share] : costs) {
    rows.push_back(place_as_json(function, place));
    rows.back()["share"] = share;
  }
  return rows;
}

Report profile(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "one solution");
  const std::string& name = arguments.operands()[0];
  const std::vector<BoardSet> sets = read_sets(arguments, "walled@1");
  if (sets.size() != 1) throw Error("--sets: a profile is of one set");
  const Submission submission = read_timed_program(name, arguments);
  Json json =
      json_header("profile", read_rules(arguments), read_seed(arguments, default_bench_seed));
  json.update({{"solution", name}, {"set", sets[0].name}});
  try {
    const Profile found = profile_of(submission, sets[0]);
    json.update({{"boards", found.boards},
                 {"instructions", or_null(found.instructions)},
                 {"allocations", found.memory ? Json(found.memory->allocations) : Json()},
                 {"peak_bytes", found.memory ? Json(found.memory->peak_bytes) : Json()},
                 {"functions", costs_as_json(found.functions)},
                 {"lines", costs_as_json(found.lines)}});
    return {.json = json, .text = text_of(found, name, sets[0])};
  } catch (const WrongWhileTimed& wrong) {
    const Findings findings{.failures = {diagnose(wrong)}};
    json.update(
        {{"verdict", findings.verdict().name()}, {"failures", shisen::json_of(findings.failures)}});
    return {findings.verdict(), json, describe_failures(findings.failures)};
  }
}

}  // namespace

Command profile_command() {
  return {.name = "profile",
          .operands = "SOLUTION",
          .summary = "say which functions and lines a solution spends its time in",
          .details =
              "Checks the answers, and then profiles on one set of boards (default: walled).\n"
              "C++ gets instructions from Callgrind, and its allocations and peak memory.\n"
              "Java gets time from the Flight Recorder, and Python from cProfile.",
          .options = {set_options(), {json_option}, rules_options(), solution_options()},
          .examples = {"shisen profile my.cpp", "shisen profile Solution.java --sets chain"},
          .run = profile};
}

}  // namespace shisen::cli
