// A built-in solver behind the worker protocol, so that it can be timed in fresh processes, and so
// that one build can time another. Later releases call this command, so it must stay as it is.

#include "bench/environment.hpp"
#include "cli/command.hpp"
#include "cli/options/boards.hpp"
#include "cli/present/json.hpp"
#include "harness/faults/catalogue.hpp"
#include "harness/workers/serve.hpp"

using shisen_harness::Result;

// Callgrind counts from the one of these to the other, by name.
extern "C" [[gnu::noinline]] void shisen_deliver(Result& result, std::string&& answer) {
  result.deliver(std::move(answer));
}

extern "C" [[gnu::noinline]] void shisen_call(const shisen::AnswerFunction& solve,
                                              const shisen::Rows& rows, Result& result) {
  shisen_deliver(result, solve(rows));
}

namespace shisen::cli {
namespace {

AnswerFunction find_function(const std::string& name, const Rules& rules) {
  if (const auto solve = find_solve_function(name, rules)) {
    return [solve](const Rows& rows) { return to_string(solve(rows).answer); };
  }
  if (!find_built_in(name, rules)) throw UsageError("there is no solver named " + name);
  return find_fault(name)->make();
}

ExitCode run_worker(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "a solver");
  const AnswerFunction solve = find_function(arguments.operands()[0], read_rules(arguments));
  if (arguments.has("describe")) {
    print_json(shisen::json_of(this_environment()));
    return ExitCode::ok;
  }
  return static_cast<ExitCode>(
      shisen_harness::serve([&](Rows& rows, Result& result) { shisen_call(solve, rows, result); }));
}

}  // namespace

Command worker_command() {
  return {"worker",
          "SOLVER",
          "",
          "For shisen's own use: runs a built-in solver as a worker, on descriptors 3 and 4.",
          {{{"describe", "", "only check the solver, and print how this program was built"}},
           rules_options()},
          {"shisen worker bitmask --describe"},
          run_worker};
}

}  // namespace shisen::cli
