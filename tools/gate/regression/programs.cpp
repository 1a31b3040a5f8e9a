#include "tools/gate/regression/programs.hpp"

#include "tools/support/json.hpp"

namespace shisen {
namespace {

// Short, so that the two processes of a round meet the machine at nearly the same speed.
constexpr double seconds_per_sample = 0.02;
// A process hangs if it takes so many times as long as OLD's first run, and then the whole
// duration.
constexpr double hang_factor = 20;

struct BenchmarkRun {
  std::string name;
  std::string family;           ///< Tells apart the benchmarks that were registered under one name.
  std::vector<double> seconds;  ///< Per iteration, for each repetition.
  std::string error;
};

struct ProgramRun {
  std::vector<BenchmarkRun> benchmarks;
  std::string error;       ///< Of the whole process, which then has no benchmarks.
  std::string last_words;  ///< If it ran none: the last line of its standard error.

  const BenchmarkRun* find(const std::string& name) const {
    const auto found = std::ranges::find(benchmarks, name, &BenchmarkRun::name);
    return found == benchmarks.end() ? nullptr : &*found;
  }
};

// The time on the wall, which also shows a wait.
double seconds_in(const Json& row) {
  static const std::map<std::string, double> units{
      {"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}};
  const auto unit = units.find(text_in(row, "time_unit"));
  if (unit == units.end()) throw BadRecord("a time has an unknown unit");
  const Json& time = member(row, "real_time");
  return time.is_number() ? time.get<double>() * unit->second : 0;
}

// A benchmark that reports only its aggregates has just their mean.
std::vector<BenchmarkRun> benchmarks_in(std::string text) {
  for (const char* word : {"NaN", "-NaN", "Infinity", "-Infinity"}) {
    text = replace_all(text, fmt::format("\": {}", word), "\": null");
  }
  std::vector<BenchmarkRun> runs;
  const Json json = parse_object(text);
  for (const Json& row : array_in(json, "benchmarks")) {
    if (row.value("aggregate_name", "mean") != "mean") continue;
    const std::string name = text_in(row, "run_name");
    auto run = std::ranges::find(runs, name, &BenchmarkRun::name);
    const std::string family = json_text(Json::array(
        {row.value("family_index", Json()), row.value("per_family_instance_index", Json())}));
    if (run == runs.end()) run = runs.insert(run, {name, family});
    if (run->family != family) {
      throw Error(
          fmt::format("two benchmarks are named {}, so they cannot be timed apart; rename one",
                      in_quotes(name, 200)));
    }
    run->seconds.push_back(seconds_in(row));
    if (row.value("error_occurred", false) || row.value("skipped", false)) {
      run->error =
          "it reports " + in_quotes(row.value("error_message", row.value("skip_message", "")), 200);
    } else if (run->seconds.back() <= 0) {
      run->error = "it reports no time";
    }
  }
  return runs;
}

class BenchmarkProgram {
 public:
  explicit BenchmarkProgram(const std::string& name) : path_(fs::absolute(name)) {
    if (!find_program(path_)) throw Error(name + " is not a program that can be run");
  }

  void limit_to(double seconds) { max_seconds_ = seconds; }

  // If the filter matches nothing, Google Benchmark leaves the file empty.
  ProgramRun run(const std::string& filter, double seconds) const try {
    constexpr int timed_out = 124;
    const fs::path file = scratch_.path() / "times.json";
    replace_file(file, "");
    const ProgramOutput result = run_program(
        {{"timeout", "--kill-after=1", fmt::format("{:f}", max_seconds_), path_,
          "--benchmark_filter=" + filter, fmt::format("--benchmark_min_time={:f}", seconds),
          "--benchmark_out=" + file.string(), "--benchmark_out_format=json"}});
    const std::string last_words = in_quotes(split(trimmed(result.errors), '\n').back(), 200);
    if (result.exit_status.status == timed_out) {
      return {.error = fmt::format("the program did not end within {:.0f} s", max_seconds_)};
    }
    if (!result.exit_status.is_success()) {
      return {.error =
                  fmt::format("the program {}: {}", result.exit_status.describe(), last_words)};
    }
    if (!holds_data(file)) return {.last_words = last_words};
    return {benchmarks_in(read_file(file, max_record_bytes))};
  } catch (const BadRecord& bad) {
    return {.error = fmt::format("the program's report is unfinished or {}", bad.what())};
  }

  BenchmarkRun run_one(const std::string& name) const {
    const auto escaped = [](char c) {
      return (is_one_of(c, ".[\\()*+?{|^$") ? "\\" : "") + std::string(1, c);
    };
    const ProgramRun all = run("^" + join(name, "", escaped) + "$", seconds_per_sample);
    if (const BenchmarkRun* found = all.find(name)) return *found;
    return {.name = name, .error = all.error.empty() ? "it did not run" : all.error};
  }

 private:
  fs::path path_;
  double max_seconds_ = 0;  ///< 0 for no limit.
  ScratchFolder scratch_;
};

// It has a reason if the benchmark cannot be compared. Null stands for a side that lacks it.
Comparison row_for(const BenchmarkRun* before, const BenchmarkRun* after) {
  const std::string& name = (after == nullptr ? before : after)->name;
  const auto without_ratio = [&](Change change, const std::string& reason) {
    return Comparison{.name = name, .change = change, .reason = reason};
  };
  if (after == nullptr) return without_ratio(Change::missing, "is missing in NEW");
  if (!after->error.empty()) return without_ratio(Change::error, "failed in NEW: " + after->error);
  if (before == nullptr)
    return without_ratio(Change::added, "is only in NEW, so it has no baseline");
  if (before->error.empty()) return {name};
  return without_ratio(Change::old_error, "failed in OLD: " + before->error);
}

// By its name, which has a part for each of these settings.
bool may_use_several_cores(const std::string& name) {
  return std::ranges::any_of(split("/threads: /real_time /process_time /manual_time", ' '),
                             [&](std::string_view part) { return contains(name, part); });
}

// Each side goes first once on a core, and then the next core is used.
void take_sample(Comparison& row, const BenchmarkProgram& old_program,
                 const BenchmarkProgram& new_program, int round) {
  std::optional<OneCore> pinned;
  if (!may_use_several_cores(row.name)) pinned.emplace(round / 2);
  const bool old_goes_first = round % 2 == 0;
  BenchmarkRun before = (old_goes_first ? old_program : new_program).run_one(row.name);
  BenchmarkRun after = (old_goes_first ? new_program : old_program).run_one(row.name);
  if (!old_goes_first) std::swap(before, after);
  if (const Comparison now = row_for(&before, &after); !now.has_ratio()) {
    row = now;
    return;
  }
  row.old_samples.push_back(mean(before.seconds));
  row.new_samples.push_back(mean(after.seconds));
}

// One for each benchmark of either side.
std::vector<Comparison> rows_for(const ProgramRun& before, const ProgramRun& after) {
  std::vector<Comparison> rows;
  for (const BenchmarkRun& each : before.benchmarks) {
    const BenchmarkRun failed{.name = each.name, .error = after.error};
    rows.push_back(row_for(&each, after.error.empty() ? after.find(each.name) : &failed));
  }
  for (const BenchmarkRun& each : after.benchmarks) {
    if (before.find(each.name) == nullptr) rows.push_back(row_for(nullptr, &each));
  }
  return rows;
}

}  // namespace

Comparisons compare_programs(const std::string& old_name, const std::string& new_name,
                             const std::string& filter, const LiveOptions& options,
                             Progress& progress) {
  constexpr double seconds_to_try = 0.001;
  const Stopwatch watch;
  BenchmarkProgram old_program(old_name);
  BenchmarkProgram new_program(new_name);
  progress.show_part(0, "trying each benchmark");
  const ProgramRun before = old_program.run(filter, seconds_to_try);
  if (!before.error.empty()) throw Error(fmt::format("{}: {}", old_name, before.error));
  if (before.benchmarks.empty()) {
    throw Error(fmt::format("{} ran no benchmark that matches {}; it says {}", old_name,
                            in_quotes(filter), before.last_words));
  }
  for (BenchmarkProgram* program : {&old_program, &new_program}) {
    program->limit_to(options.seconds + hang_factor * watch.seconds());
  }
  Comparisons result{.threshold = options.threshold, .is_of_programs = true};
  result.rows = rows_for(before, new_program.run(filter, seconds_to_try));

  const auto play_round = [&](int round) {
    for (Comparison& row : result.rows) {
      if (row.is_undecided()) take_sample(row, old_program, new_program, round);
    }
  };
  sample_until_decided(result.rows, play_round, options, watch, progress);
  return result;
}

}  // namespace shisen
