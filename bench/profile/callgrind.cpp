#include "bench/profile/callgrind.hpp"

#include <fstream>
#include <set>

#include "harness/languages/cpp.hpp"

namespace shisen {
namespace {

// What one function of the machine code executed, by address.
struct Routine {
  struct Call {
    std::string callee;
    double instructions = 0;  ///< With all that the callee calls in turn.
  };

  bool is_in_program = false;
  std::map<std::string, double> own;
  std::multimap<std::string, Call> calls;
};

struct Counts {
  std::size_t calls = 0;
  double instructions = 0;
  std::map<std::string, Routine> routines;
};

// Valgrind gives up on debug information that is newer than it is, so it gets a copy without any.
fs::path without_debug_information(const fs::path& program, const fs::path& folder) {
  const fs::path copy = folder / "stripped";
  const bool is_made =
      find_program("objcopy") &&
      run_program({{"objcopy", "--strip-debug", program, copy}}).exit_status.is_success();
  return is_made ? copy : program;
}

// The counters are zeroed at each call and written out at its answer, so that neither the worker's
// own code nor the freeing of the argument is in them.
Launch under_callgrind(const Program& program, const fs::path& folder, bool by_address) {
  Launch launch = program.built.launch;
  if (program.job) launch.words[0] = without_debug_information(launch.words[0], folder);
  launch.words.insert(launch.words.begin(),
                      {"valgrind", "--command-line-only=yes", "--tool=callgrind", "--quiet",
                       "--vgdb=no", "--zero-before=shisen_call", "--dump-before=shisen_deliver",
                       "--combine-dumps=yes", "--dump-line=no",
                       by_address ? "--dump-instr=yes" : "--dump-instr=no", "--compress-strings=no",
                       "--compress-pos=no", "--separate-recs=1", "--callgrind-out-file=counts"});
  launch.environment.emplace_back("LD_BIND_NOW=1");
  launch.folder = folder;
  launch.max_data_bytes = 0;
  return launch;
}

// The format is in the Callgrind manual. The line after "calls=" has the whole cost of those calls.
Counts read_counts(const fs::path& path, const fs::path& program) {
  Counts counts;
  std::ifstream file(path);
  bool is_call = false;
  bool is_in_program = false;
  std::string callee;
  Routine* routine = nullptr;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("desc: Trigger:")) is_call = contains(line, "shisen_deliver");
    if (!is_call) continue;
    const auto amount = [&] { return std::stod(line.substr(line.find(' '))); };
    if (line.starts_with("summary:")) {
      ++counts.calls;
      counts.instructions += amount();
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

Counts run_callgrind(const Program& program, std::span<const Board> boards, bool by_address) {
  if (!program.language->is_native) {
    throw SetupError("instructions are counted only for C++ and built-in solvers");
  }
  if (program.built.limits.runtime_mib > 0)
    throw SetupError("Valgrind cannot run a build with sanitizers");
  require_tool("valgrind", "valgrind");
  const ScratchFolder scratch;
  const Launch launch = under_callgrind(program, scratch.path(), by_address);
  if (const auto problem = run_worker_to_end(launch, boards)) {
    if (!contains(*problem, "signal 4 ")) throw SetupError("under Valgrind, " + *problem);
    throw SetupError(
        "it uses instructions that Valgrind lacks, such as AVX-512; build it without "
        "-march=native");
  }
  Counts counts =
      read_counts(scratch.path() / "counts",
                  launch.words[launch.words.size() - program.built.launch.words.size()]);
  if (counts.calls == boards.size()) return counts;
  throw SetupError(
      "Valgrind finds each call by its symbol, and this build has none; build it without -s");
}

// The routines that run some of the user's code, themselves or through a call.
std::set<std::string> users_routines(const Counts& counts,
                                     const std::map<std::string, Cost>& places) {
  std::set<std::string> found;
  const auto is_placed = [&](auto& own) { return places.contains(own.first); };
  const auto leads_there = [&](auto& call) { return found.contains(call.second.callee); };
  for (std::size_t before = npos; std::exchange(before, found.size()) != found.size();) {
    for (const auto& [name, routine] : counts.routines) {
      if ((routine.is_in_program && std::ranges::any_of(routine.own, is_placed)) ||
          std::ranges::any_of(routine.calls, leads_there)) {
        found.insert(name);
      }
    }
  }
  return found;
}

std::map<std::string, Cost> places_in(const Counts& counts, const Program& program) {
  if (!program.job) return {};
  Words addresses;
  for (const auto& [name, routine] : counts.routines) {
    if (!routine.is_in_program) continue;
    for (const auto& [address, instructions] : routine.own) addresses.push_back(address);
  }
  require_tool("addr2line", "binutils");
  return cpp::locate_in_source(program.built.launch.words[0], addresses, program.scratch->path());
}

}  // namespace

double count_instructions(const Submission& submission, std::span<const Board> boards) {
  return naming_errors(submission.name, [&] {
    return run_callgrind(*submission.program, boards, /*by_address=*/false).instructions /
           double(boards.size());
  });
}

std::vector<Cost> locate_instructions(const Program& program, std::span<const Board> boards) {
  const Counts counts = run_callgrind(program, boards, /*by_address=*/true);
  const std::map<std::string, Cost> places = places_in(counts, program);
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
