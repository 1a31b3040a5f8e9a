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

fs::path shown_path(const fs::path& file, const Submission& submission) {
  return file.empty() || !submission.has_source() ? "" : submission.build->job().shown_path(file);
}

// Empty if the file is not on this machine, as the source of a library may not be.
std::string text_at(const SourceLine& place) {
  if (!fs::is_regular_file(place.file)) return {};
  const std::string source = read_source(place.file);
  const auto lines = split(source, '\n');
  const bool is_there = place.line >= 1 && place.line <= std::ssize(lines);
  return is_there ? std::string(trimmed(lines[place.line - 1])) : "";
}

// Adds up the rows with the same key, and sorts them. Each sum keeps the line of its first row.
template <typename Row, typename KeyOf>
std::vector<ProfileRow> summed(const std::vector<Row>& rows, KeyOf key_of) {
  std::map<std::invoke_result_t<KeyOf, const Cost&>, std::size_t> indices;
  std::vector<ProfileRow> sums;
  for (const Row& row : rows) {
    const auto [entry, is_new] = indices.emplace(key_of(row), sums.size());
    if (is_new) {
      sums.push_back({row});
    } else {
      sums[entry->second].amount += row.amount;
    }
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
  for (ProfileRow& line : profile.lines) {
    line.code = text_at(line.place);
    line.place.file = shown_path(line.place.file, submission);
  }
  profile.functions = summed(profile.lines, [](const Cost& cost) { return cost.function; });
  std::erase_if(profile.lines, [](const Cost& line) { return line.place.file.empty(); });
  // Python's profiler knows only where each function begins.
  const bool has_one_line_each = profile.lines.size() == profile.functions.size();
  if (has_one_line_each && !submission.is_native()) profile.lines.clear();
  return profile;
}

// Turns the shares into costs per board.
void scale_to(Profile& profile, double whole) {
  for (ProfileRow& function : profile.functions) function.amount *= whole;
  for (ProfileRow& line : profile.lines) line.amount *= whole;
}

// Lines are matched by their text, since their numbers change.
std::optional<ProfileRow> line_that_grew(const std::string& function, const Profile& before,
                                         const Profile& after) {
  std::map<std::string, double> growth;
  for (const ProfileRow& line : before.lines) {
    if (line.function == function) growth[line.code] -= line.amount;
  }
  std::vector<ProfileRow> lines = after.lines;
  std::erase_if(lines, [&](const Cost& line) { return line.function != function; });
  if (lines.empty()) return std::nullopt;
  for (const ProfileRow& line : lines) growth[line.code] += line.amount;
  return std::ranges::max(lines, {}, [&](const ProfileRow& line) { return growth[line.code]; });
}

std::vector<Growth> growth_of_functions(const Profile& before, const Profile& after) {
  std::map<std::string, Growth> by_name;
  for (const ProfileRow& row : before.functions) by_name[row.function] = {row, row.amount};
  for (const ProfileRow& row : after.functions) {
    by_name[row.function].line = line_that_grew(row.function, before, after).value_or(row);
    by_name[row.function].after = row.amount;
  }
  std::vector<Growth> functions;
  functions.reserve(by_name.size());
  for (const auto& [name, growth] : by_name) functions.push_back(growth);
  std::ranges::sort(functions, {}, [](const Growth& each) {
    return std::pair(each.before - each.after, each.line.function);
  });
  return functions;
}

}  // namespace

Profile profile_of(const Submission& submission, const BoardSet& set) try {
  return profile_on(submission, std::span(set.boards).first(boards_to_profile(submission, set)));
} catch (const WrongWhileTimed& wrong) {
  return {.failures = {diagnose(wrong)}};
}

Explanation explain_growth(const Submission& before, const Submission& after, const BoardSet& set,
                           double old_seconds, double new_seconds) {
  const std::size_t boards =
      std::min(boards_to_profile(before, set), boards_to_profile(after, set));
  Profile old_profile = profile_on(before, std::span(set.boards).first(boards));
  Profile new_profile = profile_on(after, std::span(set.boards).first(boards));
  const bool counts_instructions = old_profile.instructions && new_profile.instructions;
  scale_to(old_profile, counts_instructions ? old_profile.instructions.value_or(0) : old_seconds);
  scale_to(new_profile, counts_instructions ? new_profile.instructions.value_or(0) : new_seconds);
  return {set.name, counts_instructions, growth_of_functions(old_profile, new_profile),
          old_profile.memory, new_profile.memory};
}

}  // namespace shisen
