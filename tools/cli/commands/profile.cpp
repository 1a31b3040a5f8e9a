#include <cmath>

#include "tools/cli/command.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/options/timing.hpp"
#include "tools/cli/present/comparison.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_profile_rows = 10;
constexpr double least_share_shown = 0.005;

struct ProfileArguments : SolutionArguments {
  SetChoice sets{.names = {"walled@1"}};

  void declare(OptionTable& table) {
    table.allow_operands(1, 1, "one solution");
    add_sets(table, sets, sets.names[0]);
    add_rules(table, rules);
    add_building(table, build);
  }
};

// The costliest few. `cells` gives what follows the share.
std::string cost_table(const std::vector<ProfileRow>& rows, const Strings& header,
                       Strings (*cells)(const ProfileRow&)) {
  TextTable table{header};
  for (const ProfileRow& row : rows) {
    if (table.size() > max_profile_rows || row.amount < least_share_shown) break;
    table.push_back({fmt::format("{:.1f}%", 100 * row.amount)});
    append(table.back(), cells(row));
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
  const auto function_cells = [](const ProfileRow& row) {
    return Strings{row.function, describe_place(row.place)};
  };
  const auto line_cells = [](const ProfileRow& row) {
    return Strings{describe_place(row.place), row.function, short_code(row.code)};
  };
  return text + cost_table(profile.functions, {unit, "function", "where"}, function_cells) +
         cost_table(profile.lines, {unit, "line", "function", "code"}, line_cells);
}

Json shares_as_json(const std::vector<ProfileRow>& rows) {
  Json json = Json::array();
  for (const ProfileRow& row : rows) {
    json.push_back(place_as_json(row));
    json.back()["share"] = row.amount;
  }
  return json;
}

Report profile(const ProfileArguments& arguments) {
  const std::string& name = arguments.operands[0];
  const std::vector<BoardSet> sets = make_sets(arguments.sets, arguments.rules);
  if (sets.size() != 1) throw Error("--sets: a profile is of one set");
  const Profile found = profile_of(loader_for(arguments).in_own_process(name), sets[0]);

  Json json = json_header("profile", arguments.rules, arguments.sets.seed);
  json.update({{"solution", name}, {"set", sets[0].name}});
  if (!found.failures.empty()) {
    const Verdict verdict({.failed = found.failures.size()});
    json.update({{"verdict", verdict.name()}, {"failures", shisen::json_of(found.failures)}});
    return {verdict, json, describe_failures(found.failures)};
  }
  json.update({{"boards", found.boards},
               {"instructions", or_null(found.instructions)},
               {"allocations", found.memory ? Json(found.memory->allocations) : Json()},
               {"peak_bytes", found.memory ? Json(found.memory->peak_bytes) : Json()},
               {"functions", shares_as_json(found.functions)},
               {"lines", shares_as_json(found.lines)}});
  return {.json = json, .text = rules_line(arguments.rules) + text_of(found, name, sets[0])};
}

}  // namespace

Command profile_command() {
  return {.name = "profile",
          .operands = "SOLUTION",
          .summary = "say which functions and lines a solution spends its time in",
          .details =
              "Checks the answers, and then profiles on one set of boards.\n"
              "C++ gets instructions from Callgrind, and its allocations and peak memory.\n"
              "Java gets time from the Flight Recorder, and Python from cProfile.",
          .examples = {"shisen profile my.cpp", "shisen profile Solution.java --sets chain"},
          .handler = handler_of<ProfileArguments, profile>};
}

}  // namespace shisen::cli
