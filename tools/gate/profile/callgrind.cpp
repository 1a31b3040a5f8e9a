#include "tools/gate/profile/callgrind.hpp"

#include <csignal>
#include <set>

#include "tools/runner/installed.hpp"
#include "tools/runner/languages/cpp.hpp"
#include "tools/support/statistics.hpp"

namespace shisen {
namespace {

constexpr double valgrind_slowdown = 100;
constexpr std::uint64_t valgrind_mib = 1024;

// The counters are zeroed at each call and written out at its answer, so that neither the worker's
// own code nor the freeing of the argument is in them.
Program under_callgrind(Program program, const fs::path& folder, bool by_address) {
  Launch& launch = program.launch;
  launch.words.insert(
      launch.words.begin(),
      {"valgrind", "--command-line-only=yes", "--tool=callgrind", "--quiet", "--vgdb=no",
       "--zero-before=shisen_call", "--dump-before=shisen_deliver", "--combine-dumps=yes",
       "--dump-line=no", by_address ? "--dump-instr=yes" : "--dump-instr=no",
       "--compress-strings=no", "--compress-pos=no", "--separate-recs=1",
       "--callgrind-out-file=" + replace_all((folder / "counts").string(), "%", "%%")});
  launch.environment.emplace_back("LD_BIND_NOW=1");
  launch.folder = folder;
  launch.max_data_bytes = 0;
  program.limits.call_seconds *= valgrind_slowdown;
  program.limits.extra_mib += valgrind_mib;
  return program;
}

CallgrindCounts run_callgrind(const Submission& submission, std::span<const Board> boards,
                              bool by_address) {
  CountedSubmission counted(submission, by_address);
  if (const auto problem = run_worker_to_end(counted.submission().program->launch, boards)) {
    if (problem->exit_status.signal != SIGILL)
      throw SetupError("under Valgrind, " + problem->describe());
    throw SetupError(
        "it uses instructions that Valgrind lacks, such as AVX-512; build it without "
        "-march=native");
  }
  return counted.read(boards.size());
}

// The routines that run some of the user's code, themselves or through a call.
std::set<std::string> users_routines(const CallgrindCounts& counts,
                                     const std::map<std::string, Cost>& places) {
  std::set<std::string> found;
  const auto is_users_line = [&](const auto& own) { return places.contains(own.first); };
  const auto leads_there = [&](const auto& call) { return found.contains(call.second.callee); };
  // Callers are added until there are no more.
  std::size_t found_before = 0;
  do {
    found_before = found.size();
    for (const auto& [name, routine] : counts.routines) {
      const bool has_line =
          routine.is_in_program && std::ranges::any_of(routine.own, is_users_line);
      if (has_line || std::ranges::any_of(routine.calls, leads_there)) found.insert(name);
    }
  } while (found.size() > found_before);
  return found;
}

std::map<std::string, Cost> places_in(const CallgrindCounts& counts, const Submission& submission) {
  if (!submission.has_source()) return {};
  Strings addresses;
  for (const auto& [name, routine] : counts.routines) {
    if (!routine.is_in_program) continue;
    for (const auto& [address, instructions] : routine.own) addresses.push_back(address);
  }
  require_tool("addr2line", "binutils");
  return cpp::locate_in_source(submission.program->launch.words[0], addresses,
                               submission.build->job().folder());
}

}  // namespace

// The format is in the Callgrind manual. The file has one part for each dump of the counters.
CallgrindCounts read_counts(std::istream& file, const fs::path& program) {
  CallgrindCounts counts;
  bool is_part_of_a_call = false;
  bool is_in_program = false;
  std::string callee;  // After "cfn=", the next cost is that of calls to this routine.
  Routine* routine = nullptr;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("desc: Trigger:")) is_part_of_a_call = contains(line, "shisen_deliver");
    if (!is_part_of_a_call) continue;
    const auto amount = [&] { return std::stod(line.substr(line.find(' '))); };
    if (line.starts_with("summary:")) {
      counts.calls.push_back(amount());
    } else if (line.starts_with("ob=")) {
      is_in_program = fs::path(line.substr(3)).filename() == program.filename();
    } else if (line.starts_with("fn=")) {
      routine = &counts.routines[line.substr(3)];
      routine->is_in_program = is_in_program;
    } else if (line.starts_with("cfn=")) {
      callee = line.substr(4);
    } else if (line.starts_with("0x") && routine != nullptr) {
      const std::string address(split(line, ' ')[0]);
      if (callee.empty()) {
        routine->own[address] += amount();
      } else {
        routine->calls.emplace(address, Routine::Call{std::exchange(callee, {}), amount()});
      }
    }
  }
  return counts;
}

CountedSubmission::CountedSubmission(const Submission& submission, bool by_address) {
  if (!submission.program || !submission.is_native()) {
    throw SetupError("instructions are counted only for C++ and built-in solvers");
  }
  if (submission.is_sanitized()) throw SetupError("Valgrind cannot run a build with sanitizers");
  require_tool("valgrind", "valgrind");
  Program program = *submission.program;
  std::string& file = program.launch.words[0];
  if (submission.has_source()) file = without_debug_information(file, folder_.path());
  program_ = file;
  submission_ = submission.with_program(under_callgrind(program, folder_.path(), by_address));
}

CallgrindCounts CountedSubmission::read(std::size_t calls) {
  if (!counts_.is_open()) counts_.open(folder_.path() / "counts");
  counts_.clear();
  CallgrindCounts counts = read_counts(counts_, program_);
  if (counts.calls.size() == calls) return counts;
  throw SetupError(
      "Valgrind finds each call by its symbol, and this build has none; build it without -s");
}

double count_instructions(const Submission& submission, std::span<const Board> boards) {
  return naming_errors(submission.name, [&] {
    return mean(run_callgrind(submission, boards, /*by_address=*/false).calls);
  });
}

std::vector<Cost> locate_instructions(const Submission& submission, std::span<const Board> boards) {
  const CallgrindCounts counts = run_callgrind(submission, boards, /*by_address=*/true);
  const std::map<std::string, Cost> places = places_in(counts, submission);
  const std::set<std::string> users = users_routines(counts, places);
  std::vector<Cost> costs;
  for (const auto& [name, routine] : counts.routines) {
    if (!users.empty() && !users.contains(name)) continue;
    const auto charge = [&, &symbol = name, is_own = routine.is_in_program](
                            const std::string& address, double instructions) {
      costs.push_back(is_own && places.contains(address) ? places.at(address) : Cost{symbol});
      costs.back().amount = instructions;
    };
    for (const auto& [address, instructions] : routine.own) charge(address, instructions);
    for (const auto& [address, call] : routine.calls) {
      if (!users.empty() && !users.contains(call.callee)) charge(address, call.instructions);
    }
  }
  return costs;
}

}  // namespace shisen
