// A built-in solver behind the worker protocol, so that it can be timed in fresh processes, and so
// that one build can time another. Later releases call this command, so it must stay as it is.

#include "bench/yardstick.hpp"
#include "cli/options.hpp"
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
  if (name == yardstick_name) return solve_as_yardstick;
  if (const auto solve = find_solve_function(name, rules)) {
    return [solve](const Rows& rows) { return to_string(solve(rows).answer); };
  }
  if (!find_built_in(name, rules)) throw Error("there is no solver named " + name);
  return find_fault(name)->make();
}

Report worker(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "a solver");
  const AnswerFunction solve = find_function(arguments.operands()[0], read_rules(arguments));
  if (arguments.has("describe")) {
    return {.text = json_text(shisen::json_of(this_environment())) + "\n"};
  }
  const int status =
      shisen_harness::serve([&](Rows& rows, Result& result) { shisen_call(solve, rows, result); });
  if (status != 0) throw Error("descriptors 3 and 4 are not open");
  return {};
}

}  // namespace

Command worker_command() {
  return {
      .name = "worker",
      .operands = "SOLVER",
      .details =
          "For shisen's own use: runs a built-in solver as a worker, on descriptors 3 and 4.",
      .options = {{{"describe", "", "only check the solver, and print how this program was built"}},
                  rules_options()},
      .examples = {"shisen worker bitmask --describe"},
      .run = worker};
}

}  // namespace shisen::cli
