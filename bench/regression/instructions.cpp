#include "bench/regression/instructions.hpp"

#include <fcntl.h>

#include <fstream>
#include <thread>

#include "base/interrupt.hpp"
#include "bench/statistics.hpp"

namespace shisen {
namespace {

// The counters are zeroed at each call and written out at its answer, so that neither the worker's
// own code nor the freeing of the argument is in them.
Launch under_callgrind(Launch launch, const fs::path& counts) {
  const Words valgrind{"valgrind",
                       "--tool=callgrind",
                       "--quiet",
                       "--vgdb=no",
                       "--zero-before=shisen_call",
                       "--dump-before=shisen_deliver",
                       "--combine-dumps=yes",
                       "--dump-line=no",
                       "--callgrind-out-file=" + counts.filename().string()};
  launch.words.insert(launch.words.begin(), valgrind.begin(), valgrind.end());
  launch.environment.emplace_back("LD_BIND_NOW=1");
  launch.folder = counts.parent_path();
  launch.max_data_bytes = 0;
  return launch;
}

std::vector<double> counts_of_calls(const fs::path& counts) {
  std::vector<double> calls;
  std::ifstream file(counts);
  bool is_call = false;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("desc: Trigger:")) is_call = contains(line, "shisen_deliver");
    if (is_call && line.starts_with("summary:")) {
      calls.push_back(std::stod(line.substr(line.find(' '))));
    }
  }
  return calls;
}

}  // namespace

double count_instructions(const Submission& submission, const BoardSet& set, std::size_t boards) {
  if (!submission.language().is_native) {
    throw SetupError(submission.name +
                     ": instructions are counted only for C++ and built-in solvers");
  }
  require_tool("valgrind", "valgrind");
  const ScratchFolder scratch;
  const Descriptor requests = open_file(
      scratch.add("requests", batch_request(std::span(set.boards).first(boards), true)), O_RDONLY);
  const Descriptor log = open_file(scratch.add("log", ""), O_WRONLY);
  const Process process(
      under_callgrind(submission.program->built.launch, scratch.path() / "counts"),
      std::array{-1, -1, log.number(), requests.number(), -1});
  while (!process.exit_status()) {
    throw_if_interrupted();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  const std::vector<double> calls = counts_of_calls(scratch.path() / "counts");
  if (calls.size() == boards) return mean(calls);
  throw SetupError(fmt::format("{}: Valgrind counted {} of {}:\n{}", submission.name, calls.size(),
                               counted(boards, "call"),
                               read_file(scratch.path() / "log").substr(0, 1000)));
}

}  // namespace shisen
