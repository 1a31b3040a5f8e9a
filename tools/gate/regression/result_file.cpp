#include "tools/gate/regression/result_file.hpp"

#include <algorithm>

#include "bench/floor.hpp"
#include "tools/gate/conditions.hpp"
#include "tools/gate/yardstick.hpp"
#include "tools/runner/git.hpp"
#include "tools/runner/load.hpp"
#include "tools/support/text.hpp"

namespace shisen {
namespace {

constexpr std::string_view results_format = "shisen-results";
constexpr std::uint64_t results_version = 2;

double seconds_of(const Json& row) {
  const std::string name = text_in(row, "name");
  if (text_in(row, "time_unit") != "ns") throw BadRecord("damaged: unknown time_unit in " + name);
  return 1e-9 * duration_from(member(row, "real_time"), "real_time of " + name);
}

std::string optional_text(const Json& object, const char* key) {
  if (!object.contains(key)) return {};
  return object[key].is_string() ? object[key].get<std::string>() : json_text(object[key]);
}

// The SOLUTION of SOLUTION/SET.
std::string solution_of(const std::string& benchmark) {
  return benchmark.substr(0, benchmark.rfind('/'));
}

// Whether it is of a solver that `bench` times beside any solution.
bool is_always_timed(const std::string& benchmark) {
  const std::string solution = solution_of(benchmark);
  return solution == "bitmask" || solution == "greedy" || solution == baseline_solver;
}

Json context_of(const BenchResult& result, std::span<const BoardSet> sets) {
  const Environment environment = this_environment();
  Json facts{{"format", results_format},
             {"format_version", results_version},
             {"method", method_id(result.cache)},
             {"fresh_processes", true},
             {"only_named_solutions", true},
             {"rules", describe(sets[0].rules)},
             {"environment", json_of(environment)},
             {"yardstick", yardstick_id()}};
  for (const BoardSet& set : sets) facts["sets"][set.name] = set.hash();
  return {{"date", utc_now()},
          {"host_name", environment.host},
          {"executable", "shisen"},
          {"num_cpus", environment.cores},
          {"shisen", facts}};
}

Json blank_row(const std::string& name, std::size_t family) {
  return {{"name", name},
          {"family_index", family},
          {"per_family_instance_index", 0},
          {"run_name", name},
          {"run_type", "iteration"},
          {"repetitions", 1},
          {"repetition_index", 0},
          {"threads", 1},
          {"iterations", 0},
          {"real_time", 0},
          {"cpu_time", 0},
          {"time_unit", "ns"}};
}

// A sample is a repetition, and a board an iteration.
void add_samples(Json& rows, Json row, const Measurement& measurement) {
  for (std::size_t i = 0; i < measurement.samples.size(); ++i) {
    row.update({{"repetitions", measurement.samples.size()},
                {"repetition_index", i},
                {"iterations", measurement.boards},
                {"real_time", 1e9 * measurement.samples[i]},
                {"cpu_time", 1e9 * measurement.cpu_samples[i]},
                {"boards", measurement.boards}});
    if (!measurement.yardstick.empty()) row["yardstick_seconds"] = measurement.yardstick[i];
    rows.push_back(row);
  }
}

// Format version 1 does not name its method, of which there were two.
std::string method_in(const Json& facts) {
  if (count_in(facts, "format_version") > 1) return text_in(facts, "method");
  return facts.contains("yardstick") ? "format version 1" : "format version 1, without a yardstick";
}

void read_facts(Results& results, const Json& facts) {
  require_format(facts, results_format, results_version);
  results.environment = environment_from(member(facts, "environment"));
  results.yardstick_id = optional_text(facts, "yardstick");
  results.method = method_in(facts);
  results.conditions["the rules"] = text_in(facts, "rules");
  for (const auto& set : member(facts, "sets").items()) {
    results.conditions["the board set " + set.key()] = json_text(set.value());
  }
}

void read_row(Results& results, const std::string& name, const Json& row) {
  if (optional_text(row, "error_occurred") == "true") {
    results.errors.emplace(name, optional_text(row, "error_message"));
    return;
  }
  Timings& timings = results.benchmarks[name];
  timings.samples.push_back(seconds_of(row));
  if (!row.contains("yardstick_seconds")) return;
  const double boards = duration_from(member(row, "boards"), "boards");
  results.conditions["the number of boards of " + name] = fmt::to_string(boards);
  timings.yardstick.push_back(duration_from(row["yardstick_seconds"], "yardstick_seconds"));
}

void read_rows(Results& results, const Json& rows, bool has_only_named_solutions) {
  std::set<std::string> names;
  for (const Json& row : rows) names.insert(text_in(row, "name"));
  const bool has_program = std::ranges::any_of(names, names_a_program, solution_of);
  for (const Json& row : rows) {
    const std::string name = lasting_name(text_in(row, "name"), names);
    if (text_in(row, "name").starts_with(std::string(floor_name) + "/")) continue;
    if (!has_only_named_solutions && is_always_timed(name)) {
      results.maybe_unnamed.insert(name);
      // The file was recorded for the user's program, so the solvers beside it decide nothing.
      if (has_program) continue;
    }
    read_row(results, name, row);
  }
  for (const auto& [name, message] : results.errors) results.benchmarks.erase(name);
}

}  // namespace

std::string result_file_text(const BenchResult& result, std::span<const BoardSet> sets,
                             const std::set<std::string>& solutions) {
  const auto is_stored = [&](const std::string& solution) {
    return solutions.contains(solution) || solution == floor_name;
  };
  // Google Benchmark's compare.py pairs rows by name, so a name stays the same between revisions.
  std::size_t families = 0;
  const auto next_row = [&](const std::string& solution, const BoardSet& set) {
    return blank_row(printable(lasting_name(solution, solutions) + "/" + set.name), families++);
  };
  Json rows = Json::array();
  for (const Measurement& each : result.measurements) {
    if (is_stored(each.solution)) add_samples(rows, next_row(each.solution, *each.set), each);
  }
  for (const auto& [solution, set, why] : result.untimed) {
    if (!is_stored(solution)) continue;
    rows.push_back(next_row(solution, *set));
    rows.back().update({{"error_occurred", true}, {"error_message", why}});
  }
  const Json file{{"context", context_of(result, sets)}, {"benchmarks", rows}};
  std::string text = file.dump(1, ' ', true, Json::error_handler_t::replace) + "\n";
  require_readable(text, "the result file");
  return text;
}

bool is_own_result_file(const fs::path& path) try {
  const std::string text = read_start(path, max_record_bytes);
  const Json file = parse_object(text);
  const auto has_only = [](const Json& object, std::string_view keys) {
    return std::ranges::all_of(object.get_ref<const Json::object_t&>(),
                               [&](const auto& item) { return is_among(item.first, keys); });
  };
  const auto is_own_row = [&](const Json& row) {
    return has_only(row,
                    "name family_index per_family_instance_index run_name run_type repetitions "
                    "repetition_index threads iterations real_time cpu_time time_unit boards "
                    "yardstick_seconds error_occurred error_message");
  };
  const Json& context = member(file, "context");
  return file.size() == 2 && std::ranges::all_of(array_in(file, "benchmarks"), is_own_row) &&
         has_only(context,
                  "date host_name executable num_cpus shisen mhz_per_cpu cpu_scaling_enabled "
                  "caches load_avg library_build_type") &&
         has_only(member(context, "shisen"),
                  "format format_version method fresh_processes only_named_solutions rules "
                  "environment yardstick yardstick_seconds sets");
} catch (const std::exception&) {
  return false;
}

Results results_from(std::string_view text) {
  Results results;
  const Json file = parse_object(text);
  if (!member(file, "context").contains("shisen")) {
    throw BadRecord(
        "shisen did not write it. Another program's Google Benchmark file has no "
        "yardstick, so a change in it cannot be told from a change of the machine");
  }
  const Json& facts = file["context"]["shisen"];
  read_facts(results, facts);
  read_rows(results, array_in(file, "benchmarks"), facts.contains("only_named_solutions"));
  return results;
}

}  // namespace shisen
