#include "tools/gate/profile/profile.hpp"

#include <algorithm>
#include <future>
#include <sstream>

#include "tools/gate/passes.hpp"
#include "tools/gate/profile/callgrind.hpp"
#include "tools/runner/worker_sources.hpp"

namespace shisen {
namespace {

// Callgrind is some fifty times slower than the processor.
constexpr double native_seconds_profiled = 0.1;

// Nothing if the probe cannot be linked in, as when the solution has a malloc of its own.
std::optional<MemoryUse> measure_memory(const Submission& submission, BuildOptions options,
                                        std::span<const Board> boards) {
  const ScratchFolder scratch;
  options.sources.push_back(scratch.add("memory_probe.cpp", workers::memory_probe_cpp));
  try {
    const Submission probed = rebuilt(submission, options);
    if (run_worker_to_end(probed.build->program().launch, boards)) return std::nullopt;
    std::istringstream calls(read_file(probed.build->job().folder() / "memory"));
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

std::vector<Cost> profile_native(const Submission& submission, std::span<const Board> boards,
                                 Profile& profile) {
  if (!submission.has_source()) return locate_instructions(submission, boards);
  BuildOptions options = submission.build->job().options;
  auto memory =
      std::async(std::launch::async, measure_memory, std::cref(submission), options, boards);
  options.cxxflags.insert(options.cxxflags.end(), {"-g", "-gdwarf-4"});
  std::vector<Cost> costs = locate_instructions(rebuilt(submission, options), boards);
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
fs::path shown_path(const fs::path& file, const Submission& submission) {
  if (file.empty() || !submission.has_source()) return {};
  fs::path whole = fs::absolute(file).lexically_normal();
  for (const fs::path& base : {submission.build->job().folder() / "tree", fs::current_path()}) {
    const fs::path inside = whole.lexically_relative(base);
    if (!inside.empty() && *inside.begin() != "..") return inside;
  }
  return whole;
}

// Empty if the file is not on this machine, as the source of a library may not be.
std::string text_at(const SourceLine& place) {
  if (!fs::is_regular_file(place.file)) return {};
  const std::string source = read_source(place.file);
  const auto lines = split(source, '\n');
  const bool is_there = place.line >= 1 && place.line <= std::ssize(lines);
  return is_there ? std::string(trimmed(lines[place.line - 1])) : "";
}

// Lines are matched by their text, since their numbers change. `old_whole` and `new_whole` are the
// costs that the shares of the two profiles are of.
std::optional<SourceLine> line_that_grew(const std::string& function, const Profile& before,
                                         double old_whole, const Profile& after, double new_whole) {
  std::map<std::string, double> growth;
  for (const auto& [profile, weight] :
       {std::pair(&before, -old_whole), std::pair(&after, new_whole)}) {
    for (const Cost& line : profile->lines) {
      if (line.function == function) growth[profile->code.at(line.place)] += weight * line.amount;
    }
  }
  std::optional<SourceLine> found;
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
  std::map<std::invoke_result_t<KeyOf, const Cost&>, std::size_t> indices;
  std::vector<Cost> sums;
  for (const Cost& cost : costs) {
    const auto [entry, is_new] = indices.emplace(key_of(cost), sums.size());
    if (is_new) sums.push_back({cost.function, cost.place});
    sums[entry->second].amount += cost.amount;
  }
  std::ranges::sort(
      sums, {}, [](const Cost& sum) { return std::tuple(-sum.amount, sum.function, sum.place); });
  return sums;
}

std::size_t boards_to_profile(const Submission& submission, const BoardSet& set) {
  const PassSize pass = verify(submission, set);
  if (!submission.is_native()) return pass.boards;
  return pass_within(native_seconds_profiled, pass.seconds_per_board, set).boards;
}

Profile profile_on(const Submission& submission, std::span<const Board> boards) {
  Profile profile{.boards = boards.size()};
  std::vector<Cost> costs = naming_errors(submission.name, [&] {
    return submission.is_native() ? profile_native(submission, boards, profile)
                                  : submission.build->profile(boards);
  });
  double total = 0;
  for (const Cost& cost : costs) total += cost.amount;
  if (total <= 0)
    throw SetupError(submission.name +
                     ": its calls are too few and quick for the profiler to see; use more boards");
  if (submission.is_native()) profile.instructions = total / double(boards.size());
  for (Cost& cost : costs) {
    cost.amount /= total;
    if (submission.is_native()) cost.function = plain_name(cost.function);
  }
  profile.lines =
      summed(costs, [](const Cost& cost) { return std::pair(cost.function, cost.place); });
  for (Cost& line : profile.lines) {
    const std::string text = text_at(line.place);
    line.place.file = shown_path(line.place.file, submission);
    profile.code[line.place] = text;
  }
  profile.functions = summed(profile.lines, [](const Cost& cost) { return cost.function; });
  std::erase_if(profile.lines, [](const Cost& line) { return line.place.file.empty(); });
  // Python's profiler knows only where each function begins.
  const bool has_one_line_each = profile.lines.size() == profile.functions.size();
  if (has_one_line_each && !submission.is_native()) profile.lines.clear();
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
    const bool is_gone = growth.after == 0;
    growth.code = (is_gone ? old_profile : new_profile).code.at(growth.place);
    explanation.functions.push_back(growth);
  }
  std::ranges::sort(explanation.functions, {}, [](const Growth& each) {
    return std::pair(each.before - each.after, each.function);
  });
  return explanation;
}

}  // namespace shisen
