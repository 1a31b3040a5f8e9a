#include "bench/profile/profile.hpp"

#include <algorithm>
#include <fstream>
#include <future>
#include <sstream>

#include "bench/passes.hpp"
#include "bench/profile/callgrind.hpp"
#include "harness/worker_sources.hpp"

namespace shisen {
namespace {

// Callgrind is some fifty times slower than the processor.
constexpr double native_seconds_profiled = 0.1;

// Nothing if the probe cannot be linked in, as when the solution has a malloc of its own.
std::optional<MemoryUse> measure_memory(const Program& program, BuildOptions options,
                                        std::span<const Board> boards) {
  const ScratchFolder scratch;
  options.sources.push_back(scratch.add("memory_probe.cpp", workers::memory_probe_cpp));
  try {
    const Program probed = rebuilt(program, options);
    if (run_worker_to_end(probed.built.launch, boards)) return std::nullopt;
    std::istringstream calls(read_file(probed.scratch->path() / "memory"));
    MemoryUse use;
    for (std::uint64_t allocations = 0, bytes = 0; calls >> allocations >> bytes;) {
      use.allocations += double(allocations);
      use.peak_bytes = std::max(use.peak_bytes, bytes);
    }
    use.allocations /= double(boards.size());
    return use;
  } catch (const CompileError&) {
    return std::nullopt;
  }
}

std::vector<Cost> profile_native(const Program& program, std::span<const Board> boards,
                                 Profile& profile) {
  if (!program.job) return locate_instructions(program, boards);
  BuildOptions options = program.job->options;
  auto memory = std::async(std::launch::async, measure_memory, std::cref(program), options, boards);
  options.cxxflags.insert(options.cxxflags.end(), {"-g", "-gdwarf-4"});
  std::vector<Cost> costs = locate_instructions(rebuilt(program, options), boards);
  profile.memory = memory.get();
  return costs;
}

// Without parameters and template arguments, so that a function keeps its name when those change.
std::string plain_name(const std::string& symbol) {
  std::string name;
  int depth = 0;
  for (const char c : replace_all(symbol, "(anonymous namespace)::", "")) {
    const bool is_operator = depth == 0 && name.ends_with("operator") && c != '(';
    if (is_one_of(c, "(<[") && !is_operator) ++depth;
    if (depth == 0) name += c;
    if (is_one_of(c, ")>]") && depth > 0) --depth;
  }
  if (name.ends_with(" const")) name.resize(name.rfind(' '));
  if (!contains(name, "operator ")) name = split(trimmed(name), ' ').back();
  return name.empty() ? symbol : name;
}

// As the user would name it: from the current folder, and for a revision as it was in git.
fs::path shown_path(const fs::path& file, const Program& program) {
  if (file.empty() || !program.job) return {};
  fs::path whole = fs::absolute(file).lexically_normal();
  for (const fs::path& base : {program.scratch->path() / "tree", fs::current_path()}) {
    const fs::path inside = whole.lexically_relative(base);
    if (!inside.empty() && *inside.begin() != "..") return inside;
  }
  return whole;
}

std::string text_at(const Place& place) {
  std::ifstream file(place.file);
  std::string text;
  for (int line = 0; line < place.line; ++line) std::getline(file, text);
  return std::string(trimmed(text));
}

// Lines are matched by their text, since their numbers change. A profile's shares are of its
// `whole`.
std::optional<Place> line_that_grew(const std::string& function, const Profile& before,
                                    double old_whole, const Profile& after, double new_whole) {
  std::map<std::string, double> growth;
  for (const auto& [profile, weight] :
       {std::pair(&before, -old_whole), std::pair(&after, new_whole)}) {
    for (const Cost& line : profile->lines) {
      if (line.function == function) growth[profile->code.at(line.place)] += weight * line.amount;
    }
  }
  std::optional<Place> found;
  for (const Cost& line : after.lines) {
    if (line.function != function) continue;
    if (!found || growth[after.code.at(line.place)] > growth[after.code.at(*found)])
      found = line.place;
  }
  return found;
}

// Adds up those with the same key. Each sum keeps the place of the first, which costs most.
template <typename KeyOf>
std::vector<Cost> summed(const std::vector<Cost>& costs, KeyOf key_of) {
  std::map<std::invoke_result_t<KeyOf, const Cost&>, std::size_t> places;
  std::vector<Cost> sums;
  for (const Cost& cost : costs) {
    const auto [place, is_new] = places.emplace(key_of(cost), sums.size());
    if (is_new) sums.push_back({cost.function, cost.place});
    sums[place->second].amount += cost.amount;
  }
  std::ranges::sort(
      sums, {}, [](const Cost& sum) { return std::tuple(-sum.amount, sum.function, sum.place); });
  return sums;
}

std::size_t boards_to_profile(const Submission& submission, const BoardSet& set) {
  const PassSize pass = verify(submission, set);
  if (!submission.language().is_native || pass.seconds_per_pass <= native_seconds_profiled)
    return pass.boards;
  return round_down_boards(static_cast<std::size_t>(double(pass.boards) * native_seconds_profiled /
                                                    pass.seconds_per_pass),
                           set);
}

Profile profile_on(const Submission& submission, std::span<const Board> boards) {
  const Program& program = *submission.program;
  const Language& language = *program.language;
  Profile profile{.boards = boards.size()};
  std::vector<Cost> costs = naming_errors(submission.name, [&] {
    if (language.is_native) return profile_native(program, boards, profile);
    if (language.profile == nullptr || !program.job)
      throw SetupError("its language has no profiler");
    return language.profile(*program.job, program.built, boards);
  });
  double total = 0;
  for (const Cost& cost : costs) total += cost.amount;
  if (total <= 0)
    throw SetupError(submission.name +
                     ": its calls are too few and quick for the profiler to see; use more boards");
  if (language.is_native) profile.instructions = total / double(boards.size());
  for (Cost& cost : costs) {
    cost.amount /= total;
    if (language.is_native) cost.function = plain_name(cost.function);
  }
  profile.lines =
      summed(costs, [](const Cost& cost) { return std::pair(cost.function, cost.place); });
  for (Cost& line : profile.lines) {
    const std::string text = text_at(line.place);
    line.place.file = shown_path(line.place.file, program);
    profile.code[line.place] = text;
  }
  profile.functions = summed(profile.lines, [](const Cost& cost) { return cost.function; });
  std::erase_if(profile.lines, [](const Cost& line) { return line.place.file.empty(); });
  // Python's profiler knows only where each function begins.
  if (profile.lines.size() == profile.functions.size() && !language.is_native)
    profile.lines.clear();
  return profile;
}

}  // namespace

Profile profile_of(const Submission& submission, const BoardSet& set) {
  return profile_on(submission, std::span(set.boards).first(boards_to_profile(submission, set)));
}

Explanation explain_growth(const Submission& before, const Submission& after, const BoardSet& set,
                           double old_seconds, double new_seconds) {
  const auto boards =
      std::span(set.boards)
          .first(std::min(boards_to_profile(before, set), boards_to_profile(after, set)));
  const Profile old_profile = profile_on(before, boards);
  const Profile new_profile = profile_on(after, boards);
  Explanation explanation{
      .set = set.name,
      .counts_instructions = old_profile.instructions && new_profile.instructions,
      .old_memory = old_profile.memory,
      .new_memory = new_profile.memory};
  std::map<std::string, Growth> by_name;
  const bool exact = explanation.counts_instructions;
  const double old_whole = exact ? old_profile.instructions.value_or(0) : old_seconds;
  const double new_whole = exact ? new_profile.instructions.value_or(0) : new_seconds;
  const auto add = [&](const Profile& profile, double whole, double Growth::* side) {
    for (const Cost& cost : profile.functions) {
      Growth& growth = by_name[cost.function];
      growth.function = cost.function;
      growth.place = cost.place;
      growth.*side = cost.amount * whole;
    }
  };
  add(old_profile, old_whole, &Growth::before);
  add(new_profile, new_whole, &Growth::after);
  for (auto& [name, growth] : by_name) {
    growth.place =
        line_that_grew(name, old_profile, old_whole, new_profile, new_whole).value_or(growth.place);
    explanation.functions.push_back(growth);
  }
  std::ranges::sort(explanation.functions, {}, [](const Growth& each) {
    return std::pair(each.before - each.after, each.function);
  });
  return explanation;
}

}  // namespace shisen
