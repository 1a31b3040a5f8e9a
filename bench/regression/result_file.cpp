#include "bench/regression/result_file.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "bench/yardstick.hpp"
#include "harness/program.hpp"

namespace shisen {
namespace {

constexpr std::string_view results_format = "shisen-results";
constexpr std::uint64_t results_version = 1;
constexpr std::size_t min_samples = 5;
// Without a yardstick, the machine's speed is taken to have changed by at most this factor.
constexpr double unknown_machine_change = 2;

// Google Benchmark writes NaN and Infinity bare, which JSON does not allow.
std::string with_nulls(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  for (bool in_string = false; !text.empty();) {
    std::string_view part = text.substr(0, in_string && text[0] == '\\' ? 2 : 1);
    for (const std::string_view word : {"NaN", "-NaN", "Infinity", "-Infinity"}) {
      if (!in_string && text[0] == word[0] && text.starts_with(word)) part = word;
    }
    result += !in_string && part.size() > 1 ? "null" : part;
    in_string = in_string != (part == "\"");
    text.remove_prefix(part.size());
  }
  return result;
}

double seconds_of(const Json& row) {
  const std::map<std::string, double> units{{"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}};
  const auto unit = units.find(text_in(row, "time_unit"));
  if (unit == units.end()) throw BadRecord("damaged: unknown time_unit in " + text_in(row, "name"));
  return duration_from(member(row, "real_time"), "real_time of " + text_in(row, "name")) *
         unit->second;
}

std::string optional_text(const Json& object, const char* key) {
  if (!object.contains(key)) return {};
  return object[key].is_string() ? object[key].get<std::string>() : json_text(object[key]);
}

bool is_floor(const std::string& benchmark) {
  return benchmark.starts_with(std::string(floor_name) + "/");
}

std::string solution_of(const std::string& benchmark) {
  return benchmark.substr(0, benchmark.rfind('/'));
}

// Those that `bench` times beside any solution.
bool is_companion(const std::string& benchmark) {
  const std::string solution = solution_of(benchmark);
  return solution == "bitmask" || solution == "greedy" || solution == reference_solver;
}

// Each under the name that it keeps from one revision to the next, since compare.py pairs rows by
// name.
Json rows_of(const Json& all_rows, const std::set<std::string>& solutions) {
  std::set<std::string> stored;
  for (const std::string& solution : solutions) stored.insert(printable(solution));
  Json rows = Json::array();
  for (Json row : all_rows) {
    const std::string name = text_in(row, "name");
    const std::string solution = solution_of(name);
    if (!stored.contains(solution) && !is_floor(name)) continue;
    row["name"] = row["run_name"] = lasting_name(solution, stored) + name.substr(solution.size());
    rows.push_back(std::move(row));
  }
  return rows;
}

void require_comparable(const Results& old_results, const Results& new_results) {
  for (const Results* side : {&old_results, &new_results}) {
    for (const auto& [name, message] : side->errors) {
      throw BadRecord(
          fmt::format("{} errored in {}: {}", name, side == &old_results ? "OLD" : "NEW", message));
    }
  }
  for (const auto& [what, value] : old_results.conditions) {
    const auto now = new_results.conditions.find(what);
    if (now == new_results.conditions.end() || now->second == value) continue;
    throw BadRecord(fmt::format("{} changed: {} in OLD, {} in NEW", what, value, now->second));
  }
  if (old_results.samples.empty()) throw BadRecord("OLD holds no benchmark");
  for (const auto& [name, samples] : old_results.samples) {
    if (!new_results.samples.contains(name) && old_results.optional.contains(name)) continue;
    if (!new_results.samples.contains(name)) throw BadRecord(name + " has vanished from NEW");
    const std::size_t count = std::min(samples.size(), new_results.samples.at(name).size());
    if (count >= min_samples) continue;
    throw BadRecord(fmt::format("too few samples: {} has {}, and the test needs {} a side", name,
                                count, min_samples),
                    "samples");
  }
  if (old_results.conditions.empty() != new_results.conditions.empty()) {
    throw BadRecord("only one of them says which boards it timed, so they may differ");
  }
}

bool share_a_yardstick(const Results& old_results, const Results& new_results,
                       const std::string& name) {
  const auto has_it = [&](const Results& side) {
    return side.yardstick.contains(name) &&
           side.yardstick.at(name).size() == side.samples.at(name).size();
  };
  // Another processor may suit the yardstick and the solution differently.
  return has_it(old_results) && has_it(new_results) && old_results.machine == new_results.machine &&
         old_results.yardstick_ids.size() == 1 &&
         old_results.yardstick_ids == new_results.yardstick_ids;
}

// Some samples, and the yardstick's time beside each.
struct Samples {
  std::vector<double> solution;
  std::vector<double> yardstick;
};

// A shared machine has slow spells, of which one recording meets more than another. So of many
// samples, only the half with the quickest yardstick counts.
Samples calm_samples(const Results& results, const std::string& name) {
  constexpr std::size_t min_kept = 10;
  const std::vector<double>& yardstick = results.yardstick.at(name);
  const double limit = yardstick.size() < 2 * min_kept ? HUGE_VAL : median(yardstick);
  Samples calm;
  for (std::size_t i = 0; i < yardstick.size(); ++i) {
    if (yardstick[i] > limit) continue;
    calm.solution.push_back(results.samples.at(name)[i]);
    calm.yardstick.push_back(yardstick[i]);
  }
  return calm;
}

// The truth may be `doubt` times higher or lower than the samples say. A verdict must hold for
// both.
void judge_with_doubt(Comparison& row, double doubt, double threshold) {
  const auto [estimate, low, high] = row.ratio;
  const Change at_best = judge_change({estimate / doubt, low / doubt, high / doubt}, threshold);
  const Change at_worst = judge_change({estimate * doubt, low * doubt, high * doubt}, threshold);
  row.ratio = {estimate, low / doubt, high * doubt};
  row.change =
      at_worst == Change::slower && at_best != Change::slower ? Change::too_noisy : at_worst;
}

}  // namespace

std::string result_file_text(const BenchResult& result, const std::set<std::string>& solutions,
                             bool fresh_processes) {
  Json file = parse_object(with_nulls(result.json));
  Json ours{{"format", results_format},
            {"format_version", results_version},
            {"fresh_processes", fresh_processes},
            {"only_named_solutions", true},
            {"rules", describe(result.measurements.at(0).set->rules)},
            {"environment", json_of(this_environment())}};
  std::vector<double> yardstick;
  for (const Measurement& each : result.measurements) {
    if (each.solution == floor_name) ours["sets"][each.set->name] = each.set->hash();
    yardstick.insert(yardstick.end(), each.yardstick.begin(), each.yardstick.end());
  }
  ours["yardstick"] = yardstick_id();
  // Of 256 boards, as in the first release. With no samples, nothing can be compared anyway.
  ours["yardstick_seconds"] = yardstick.empty() ? 1 : 256 * mean(yardstick);
  file["context"]["shisen"] = ours;
  for (const std::string& name : result.failed_benchmarks) {
    file["benchmarks"].push_back({{"name", name},
                                  {"run_name", name},
                                  {"run_type", "iteration"},
                                  {"error_occurred", true},
                                  {"error_message", "the solution failed"},
                                  {"iterations", 0},
                                  {"real_time", 0},
                                  {"cpu_time", 0},
                                  {"time_unit", "ns"}});
  }
  file["benchmarks"] = rows_of(file["benchmarks"], solutions);
  return file.dump(1, ' ', true, Json::error_handler_t::replace) + "\n";
}

void Results::state(const std::string& what, const std::string& value) {
  if (conditions.emplace(what, value).first->second != value) {
    throw BadRecord(what + " differs from the other files");
  }
}

void Results::add_file(std::string_view text) {
  const Json file = parse_object(with_nulls(text));
  const Json& context = member(file, "context");
  machine =
      optional_text(context, "host_name") + ", " + optional_text(context, "num_cpus") + " cores";
  build = optional_text(context, "library_build_type");
  bool fresh_processes = false;
  if (context.contains("shisen")) {
    const Json& ours = context["shisen"];
    require_format(ours, results_format, results_version);
    fresh_processes = flag_in(ours, "fresh_processes");
    const Environment environment = environment_from(member(ours, "environment"));
    machine = environment.machine();
    build = environment.build();
    yardstick_ids.insert(optional_text(ours, "yardstick"));
    state("the rules", text_in(ours, "rules"));
    for (const auto& set : member(ours, "sets").items()) {
      state("the board set " + set.key(), json_text(set.value()));
    }
  }

  std::set<std::string> names;
  for (const Json& row : array_in(file, "benchmarks")) names.insert(text_in(row, "name"));
  // Without that key, the built-in solvers were stored beside whatever was named.
  const bool has_companions =
      context.contains("shisen") && !context["shisen"].contains("only_named_solutions");
  const bool has_program = std::ranges::any_of(names, names_a_program, solution_of);
  std::map<std::string, std::vector<double>> repetitions;
  for (const Json& row : array_in(file, "benchmarks")) {
    const std::string name = lasting_name(text_in(row, "name"), names);
    if (optional_text(row, "run_type") == "aggregate" || is_floor(name)) continue;
    if (has_companions && is_companion(name)) {
      optional.insert(name);
      if (has_program) continue;
    }
    if (optional_text(row, "error_occurred") == "true" || optional_text(row, "skipped") == "true") {
      errors[name] = optional_text(row, "error_message") + optional_text(row, "skip_message");
      continue;
    }
    repetitions[name].push_back(seconds_of(row));
    if (!context.contains("shisen") || !row.contains("yardstick_seconds")) continue;
    state("the number of boards of " + name,
          fmt::format("{}", duration_from(member(row, "boards"), "boards")));
    yardstick[name].push_back(duration_from(row["yardstick_seconds"], "yardstick_seconds"));
  }
  for (auto& [name, times] : repetitions) {
    if (!fresh_processes) times = {median(times)};
    samples[name].insert(samples[name].end(), times.begin(), times.end());
  }
}

Results read_results(const fs::path& path) {
  const std::set<fs::path> files =
      fs::is_directory(path) ? files_in(path, ".json") : std::set{path};
  if (files.empty()) {
    throw BadRecord(path.string() + " holds neither a shisen program nor .json files");
  }
  Results results;
  for (const fs::path& file : files) {
    naming_errors(file, [&] { results.add_file(read_file(file, max_record_bytes)); });
  }
  return results;
}

Comparisons compare_results(const Results& old_results, const Results& new_results,
                            double threshold) {
  require_comparable(old_results, new_results);
  Comparisons result{threshold};
  result.note_difference("machines", old_results.machine, new_results.machine);
  result.note_difference("builds", old_results.build, new_results.build);
  const bool method_changed =
      old_results.yardstick_ids.contains("") != new_results.yardstick_ids.contains("");
  for (const auto& [name, samples] : new_results.samples) {
    if (!old_results.samples.contains(name)) {
      result.notes.push_back(name + " is new, and was not compared");
      continue;
    }
    Comparison& row =
        result.rows.emplace_back(Comparison{name, old_results.samples.at(name), samples});
    const bool is_scaled = share_a_yardstick(old_results, new_results, name);
    double machine = unknown_machine_change;
    if (is_scaled) {
      const Samples before = calm_samples(old_results, name);
      const Samples after = calm_samples(new_results, name);
      const double usual = geometric_mean(before.yardstick);
      row.old_samples = at_usual_speed({before.solution, before.yardstick}, 1, usual);
      row.new_samples = at_usual_speed({after.solution, after.yardstick}, 1, usual);
      machine = geometric_mean(after.yardstick) / usual;
    }
    row.ratio = unpaired_ratio(row.old_samples, row.new_samples,
                               comparison_alpha / double(old_results.samples.size()),
                               is_scaled ? Noise::independent : Noise::shared);
    // A solution may feel the machine's change not at all, or twice as much as the yardstick does.
    judge_with_doubt(row, std::max(machine, 1 / machine), threshold);
    if (!is_scaled && !method_changed) {
      result.add_note(
          "the files have no yardstick in common, so the machine may have been twice as fast or as "
          "slow; record both again, or compare live");
    } else if (is_scaled && std::abs(machine - 1) > 0.02) {
      result.add_note(fmt::format(
          "{}: the yardstick's time changed by {:+.0f}% between the files, so NEW's times are "
          "scaled, and the interval is wider by as much; a live comparison has no such doubt",
          name, 100 * (machine - 1)));
    }
    if (method_changed) row.change = Change::too_noisy;
  }
  for (const Results* side : {&old_results, &new_results}) {
    for (const std::string& name : side->optional) {
      if (std::ranges::count(result.rows, name, &Comparison::name) > 0) continue;
      result.add_note(solution_of(name) +
                      " was not compared, since an older file has it whether it was named or not; "
                      "to gate on it, name it and record both again");
    }
  }
  if (method_changed) {
    result.add_note(
        "only one of the files has a yardstick, and the other was timed in another way; record it "
        "again");
  }
  return result;
}

}  // namespace shisen
